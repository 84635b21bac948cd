"""A Cloze text as Moodle's importer reads it, and the faults of a question's quiz.

The rules are those of question/type/multianswer/questiontype.php. A box ends at the first `}` with
no backslash before it, answers end at `~`, and feedback starts at `#` unless `\\`, `&` or `&amp;`
is before it. Both then have their entities decoded, and are shown as HTML.
"""

import html
import re
from html.parser import HTMLParser

from mvcourse.grading.assign import quiz
from mvcourse.practice import ask
from mvcourse.practice.printing.markup import markdown

BOX = re.compile(r"\{(\d*):(NUMERICAL|MULTICHOICE):(.*?)(?<!\\)\}", re.S)
NUMBER = r"-?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"


def shown(markup):
    """The text that a browser makes of it."""
    pieces, parser = [], HTMLParser()
    parser.handle_data = pieces.append
    parser.feed(markup)
    parser.close()
    return " ".join("".join(pieces).split())


def boxes(text):
    """Each box's weight, and its answers as (is right, answer, feedback)."""
    for weight, kind, body in BOX.findall(text):
        answers = []
        for one in re.split(r"(?<!\\)~", body):
            credit, rest = re.fullmatch(r"(=|%-?\d+%|)(.+)", one, re.S).groups()
            pair = [*re.split(r"(?<![\\&])(?<!&amp;)#", rest, maxsplit=1), ""][:2]
            plain = (html.unescape(x).replace(r"\}", "}").replace(r"\#", "#") for x in pair)
            answers.append((credit == "=", *map(shown, plain)))
            assert kind != "NUMERICAL" or re.fullmatch(f"{NUMBER}:{NUMBER}", pair[0]), one
        assert any(answer[0] for answer in answers), f"no right answer in {body}"
        assert kind == "NUMERICAL" or len(answers) > 1, f"one option in {body}"
        yield int(weight), answers


def marked(answers, typed):
    """Whether a number is right, and its feedback. The first answer that fits wins."""
    for is_right, answer, feedback in answers:
        value, tolerance = map(float, answer.split(":"))
        if abs(typed - value) <= tolerance + 1e-14 * abs(value):
            return is_right, feedback
    return False, ""


def _number_faults(kind, found, exercise):
    def typed(value):
        return [marked(box, x) for box, x in zip(found, quiz._settled(kind, value).flat)]

    right = quiz._settled(kind, kind.expected)
    rounded = right.round(kind.decimals) if kind.rtol is None else right
    for value in [right, *kind.also]:
        if not all(is_right for is_right, _ in typed(value)):
            yield f"refuses {value}"
    if not all(marked(box, x)[0] for box, x in zip(found, rounded.flat)):
        yield f"refuses the rounded {rounded}"
    messages = [
        (value, shown(markdown(exercise.fill(message), delimited=True)))
        for value, message in kind.mistakes.values()
    ]
    parts = exercise.problem.parts
    others = {
        name: ask.numbers(part.expected).round(part.decimals)
        if isinstance(part, ask.Number) and part.rtol is None
        else part.right_example()
        for name, part in parts.items()
    }
    (own,) = (name for name in parts if parts[name] is kind)
    for name, (value, _) in kind.mistakes.items():
        is_right = exercise.judge(others | {own: value} if own else value).status == "correct"
        if is_right or quiz._settled(kind, value).shape != right.shape:
            continue
        said = {feedback for is_right, feedback in typed(value) if not is_right}
        if not said:
            yield f"accepts the mistake {name}"
        elif not any(text in " ".join(said) and kind.fits(value, x) for x, text in messages):
            yield f"answers the mistake {name} with {said}"


def faults(exercise):
    """Where Moodle would refuse the question, garble it, or mark it otherwise than its check."""
    text = quiz.cloze(exercise)
    found = list(boxes(text))
    if sum(weight for weight, _ in found) >= 10**5:
        yield "its mark has more digits than Moodle stores"
    if stray := re.search(r"\{#\d|\{\d*:[A-Z]|\$|<<|~%0%", BOX.sub("", text)):
        yield f"has {stray[0]} outside its boxes"
    for name, kind in exercise.problem.parts.items():
        size = sum(len(row) for field in quiz._fields(name, exercise) for row in field.rows)
        own, found = [answers for _, answers in found[:size]], found[size:]
        if isinstance(kind, ask.Number):
            yield from (f"{name} {fault}" for fault in _number_faults(kind, own, exercise))
        elif isinstance(kind, ask.Choice) and kind.several:
            ticked = [x for x, box in zip(kind.options, own) if box[0][:2] == (True, "yes")]
            if not kind.accepts(ticked):
                yield f"{name} takes {ticked}"
        elif isinstance(kind, ask.Choice):
            for option, (is_right, label, said) in zip(kind.options, own[0], strict=True):
                message = kind.judge(option, exercise.fill).message
                wanted = option, kind.accepts(option), shown(markdown(message, delimited=True))
                if (label, is_right, said) != wanted:
                    yield f"{name} has {label, is_right, said} for {wanted}"
    if found:
        yield "has boxes to spare"
