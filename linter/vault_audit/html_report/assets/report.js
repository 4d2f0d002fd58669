for (const button of document.querySelectorAll(".command button")) {
  const label = button.textContent;
  button.hidden = false;
  button.addEventListener("blur", () => (button.textContent = label));
  button.addEventListener("click", () => {
    // A page that is opened from a file may be refused the clipboard. Selected, the command is one keystroke away.
    const code = button.previousElementSibling;
    getSelection().selectAllChildren(code);
    navigator.clipboard?.writeText(code.textContent).then(() => (button.textContent = button.dataset.done), () => {});
  });
}

const form = document.getElementById("filters");
if (form) {
  const number = (finding) => Number(finding.id.split("-")[1]);
  const findings = [...document.querySelectorAll(".finding")].sort((one, other) => number(one) - number(other));
  const groups = new Map([...document.querySelectorAll(".group")].map((group) => [group.id, group]));
  const mostUnfolded = Number(form.dataset.mostUnfolded);
  const plain = (text) => text.normalize("NFKC").toLowerCase();
  // Every command names the vault's folder, so commands are not searched.
  const texts = new Map(
    findings.map((finding) => {
      const parts = finding.querySelectorAll(".rule, .place, h4, .excerpt code");
      return [finding, plain([...parts].map((part) => part.textContent).join("\n"))];
    }),
  );

  // `only` has the numbers of the findings that a link leads to.
  const update = (only) => {
    const chosen = new FormData(form);
    const [severities, family] = [chosen.getAll("severity"), chosen.get("family")];
    const words = plain(chosen.get("words")).split(/\s+/);
    for (const finding of findings) {
      const data = finding.dataset;
      const isFound = words.every((word) => texts.get(finding).includes(word));
      const isChosen = severities.includes(data.severity) && (!family || family === data.family);
      finding.hidden = only ? !only.has(number(finding)) : !(isFound && isChosen);
      const group = groups.get(chosen.get("group") === "rule" ? `rule-${data.rule}` : `file-${data.file}`);
      if (finding.parentElement !== group) group.append(finding);
    }
    const shown = findings.filter((finding) => !finding.hidden).length;
    for (const group of groups.values()) {
      for (const count of group.querySelectorAll(".count")) {
        const own = group.querySelectorAll(`.finding.${count.dataset.severity}:not([hidden])`).length;
        count.querySelector("b").textContent = own;
        count.hidden = own === 0;
      }
      group.hidden = !group.querySelector(".count:not([hidden])");
      group.open = Boolean(only) || shown <= mostUnfolded;
    }
    form.querySelector("output").value = `${shown} / ${findings.length}`;
    document.getElementById("no-match").hidden = shown > 0;
  };

  for (const link of document.querySelectorAll("a[data-shows]")) {
    link.addEventListener("click", () => {
      form.reset();
      update(new Set(link.dataset.shows.trim().split(" ").map(Number)));
    });
  }
  form.querySelector("[type=reset]").addEventListener("click", (event) => {
    event.preventDefault();
    form.reset();
    update();
  });
  form.addEventListener("input", () => update());
  form.addEventListener("submit", (event) => event.preventDefault());
  form.hidden = false;
  update();
}
