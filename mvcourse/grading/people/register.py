"""The register of one piece of work: each submission with its owners and its lateness."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

from mvcourse.grading.intake.names import plain
from mvcourse.grading.intake.submissions import Submission
from mvcourse.grading.people.deadline import Deadline
from mvcourse.grading.people.owners import Owners, Verdict, platform_list
from mvcourse.grading.people.roster import Person, Roster, labels
from mvcourse.grading.people.rules import Rules
from mvcourse.practice.draw import normalize_student


@dataclass(frozen=True)
class Member:
    """A student as the tables show them."""

    label: str
    name: str = ""
    id: str = ""
    email: str = ""
    account: str = ""  # in the platform's list
    remark: str = ""

    @property
    def ids(self) -> set[str]:
        return {normalize_student(self.id), normalize_student(self.email)} - {""}


@dataclass
class About:
    """What is stored of a submission beside its result."""

    members: list[Member] = field(default_factory=list)  # none without a roster, or if in doubt
    name: str = ""
    typed: str = ""  # the ID in the notebook
    platform: str = ""
    account: str = ""  # in the download's names: a student's or a team's
    attachment: str = ""  # Canvas's number for the file
    is_anonymous: bool = False
    late: str = ""  # in words
    deduction: float = 0.0  # as a share of the most that the work can earn
    question: str = ""  # what the instructor must settle before the mark counts
    is_unclaimed: bool = False  # the question is whose it is
    files: dict[str, str] = field(default_factory=dict)  # the copy of each that was handed in

    @property
    def ids(self) -> set[str]:
        """All that its owners may type to get their numbers."""
        return {self.typed, *(x for member in self.members for x in member.ids)} - {""}

    @classmethod
    def from_stored(cls, stored: dict[str, Any]) -> "About":
        return cls(**{**stored, "members": [Member(**one) for one in stored.get("members", [])]})


@dataclass
class Register:
    submissions: list[tuple[Submission, About]]
    absent: list[Member]
    listing: int | None  # which of the rules' lists the platform takes back

    def borrowed(self, about: About, used: Iterable[str]) -> set[str]:
        """Which of the IDs that a submission's cells used are a classmate's and not its own.

        Its owner is told from the ID as typed, and a cell can put another in its place.
        """
        if not about.ids or not (others := set(used) - about.ids - {""}):
            return set()
        known = [one.ids for _, one in self.submissions] + [one.ids for one in self.absent]
        return others & set().union(*known)

    def stored(self) -> dict[str, object]:
        return {"absent": list(map(asdict, self.absent)), "listing": self.listing}


def register_of(found: Sequence[Submission], rules: Rules, out_of: float) -> Register:
    roster = Roster(rules.listings)
    listing = platform_list(roster, found)
    if not listing and any(one.is_anonymous for one in found):
        roster = Roster()  # the IDs in the notebooks would give the names away
    owners = Owners(roster, listing, rules.owners)
    verdicts = owners.of_all(found)
    kept = _one_each(found, verdicts)
    present = Counter(person for one in kept for person in verdicts[one.key].people)
    names = labels(list(dict.fromkeys([*owners.everyone, *present])))
    rows = {person: owners.rows[number] for number, person in owners.person.items()}

    def member(person: Person, remark: str = "") -> Member:
        account = rows[person].account if person in rows else ""
        return Member(names[person], person.name, person.id, person.email, account, remark)

    deadline = Deadline(rules, out_of, rows, [(one, verdicts[one.key].people) for one in kept])
    maybe: dict[Person, str] = {}
    submissions, alike = [], Counter(plain(one.name) for one in kept)
    for one in kept:
        verdict = verdicts[one.key]
        timing = deadline.of(one, verdict.people)
        one.notes += filter(None, [verdict.note, timing.note])
        about = About(
            members=list(map(member, verdict.people)),
            name=one.name,
            typed=one.typed,
            platform=one.platform,
            account=one.account,
            attachment=one.attachment,
            is_anonymous=one.is_anonymous,
            late=timing.late,
            deduction=timing.deduction,
            question=timing.question,
            is_unclaimed=bool(owners.everyone) and not verdict.people,
        )
        for typed, file in one.strays.items():
            if person := roster.get(typed):
                maybe[person] = f"{file}, among the files of {one.name}, has their ID"
        if about.is_unclaimed:
            choice = " or ".join(names.get(p, p.key) for p in verdict.candidates)
            about.question = (
                f"whose is it? It fits {choice or 'nobody on the roster'}: "
                f'pass --owner "{one.label}=ID"'
            )
            maybe |= dict.fromkeys(verdict.candidates, f"{one.label} may be theirs")
        elif twice := [names[p] for p in verdict.people if present[p] > 1]:
            about.question = f'{twice[0]} has another submission: pass --owner "{one.label}=ID,ID"'
        elif not owners.everyone and not one.is_anonymous and alike[plain(one.name)] > 1:
            one.notes.append("another row has a similar name: check that they are two students")
        if len(about.members) == 1:
            one.label = about.members[0].label
        submissions.append((one, about))
    absent = [member(person, maybe.get(person, "")) for person in names if person not in present]
    return Register(submissions, absent, rules.listings.index(listing) if listing else None)


def _one_each(found: Sequence[Submission], verdicts: dict[str, Verdict]) -> list[Submission]:
    """Join the submissions that have the same owners, under the one from the platform."""
    first: dict[object, Submission] = {}
    for one in sorted(found, key=lambda one: not one.account):
        owners = frozenset(verdicts[one.key].people) or one.key
        if owners in first:
            first[owners].absorb(one)
        else:
            first[owners] = one
    kept = {one.key for one in first.values()}
    return [one for one in found if one.key in kept]
