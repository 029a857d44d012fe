"""Steps as a waiting play stores them: a tag and some data. `steps` adds what they do.

Any instance of any later release goes on from these, so tags and fields are a stored format.
"""

from typing import Annotated

from movekeeper.engine.model import OneOf, Tagged


class Step(Tagged):
    """Something that happens in a play."""


class Question(Step):
    """A step that stops the play until somebody answers."""


class Rolling(Step):
    """A roll, from when it is called for until its outcome is settled."""


StepData = Annotated[Step, OneOf(Step)]
QuestionData = Annotated[Question, OneOf(Question)]
RollingData = Annotated[Rolling, OneOf(Rolling)]
