"""What `tidy` would do, as it is shown. Nothing in it holds a secret."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class MovedLines:
    """One passage of a step: its lines in the file on disk, and its opening words."""

    line: int
    end_line: int
    quote: str


@dataclass(frozen=True)
class TidyStep:
    """One move of a plan."""

    id: str
    kind: str
    reason: str
    path: str
    passages: tuple[MovedLines, ...]
    # The heading that the passages stand under.
    section: str | None
    destination: str | None
    skill: str | None
    creates: bool
    freed: int = 0
    pointer: str | None = None
    # `skipped` by the user's choice; `refused` for the reason in `refusal`.
    status: Literal["planned", "skipped", "refused"] = "planned"
    refusal: str | None = None
    # A field of JSON schema 1. No step takes a rule, so none has to keep one.
    rules_kept: bool = False


@dataclass(frozen=True)
class BudgetChange:
    """The size of a prompt block or a reading set, before and after the plan."""

    name: str
    before: int
    after: int
    limit: int | None
    unit: str

    @property
    def is_over(self) -> bool:
        return self.limit is not None and self.after > self.limit


@dataclass(frozen=True)
class Remainder:
    """A size finding that the plan does not clear."""

    rule: str
    path: str
    message: str
    why: str


@dataclass(frozen=True)
class TidyPlan:
    """The steps in the order in which they are made, and what they come to."""

    steps: tuple[TidyStep, ...]
    budgets: tuple[BudgetChange, ...]
    remaining: tuple[Remainder, ...]
