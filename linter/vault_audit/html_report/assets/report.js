const form = document.getElementById("filters");
if (form) {
  const findings = [...document.querySelectorAll(".finding")];
  const groups = new Map([...document.querySelectorAll(".group")].map((group) => [group.id, group]));
  const mostUnfolded = Number(form.dataset.mostUnfolded);

  const update = () => {
    const chosen = new FormData(form);
    const [severities, family, file] = [chosen.getAll("severity"), chosen.get("family"), chosen.get("file")];
    for (const finding of findings) {
      const data = finding.dataset;
      finding.hidden = !(
        severities.includes(data.severity) &&
        (!family || family === data.family) &&
        (!file || data.files.split(" ").includes(file))
      );
      groups.get(chosen.get("group") === "rule" ? `rule-${data.rule}` : `file-${data.file}`).append(finding);
    }
    const shown = findings.filter((finding) => !finding.hidden).length;
    for (const group of groups.values()) {
      const count = group.querySelectorAll(".finding:not([hidden])").length;
      group.querySelector(".count").textContent = count;
      group.hidden = count === 0;
      group.open = shown <= mostUnfolded;
    }
    form.querySelector("output").value = `${shown} / ${findings.length}`;
    document.getElementById("no-match").hidden = shown > 0;
  };

  // A link to a rule's findings must find them, whatever was filtered or folded.
  for (const link of document.querySelectorAll(".steps a[href^='#']")) {
    link.addEventListener("click", () => {
      form.reset();
      update();
      groups.get(link.hash.slice(1)).open = true;
    });
  }
  form.addEventListener("change", update);
  form.addEventListener("submit", (event) => event.preventDefault());
  form.hidden = false;
  update();
}
