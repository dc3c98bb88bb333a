"""The errors that are meant for users. Any other exception is a bug."""


class DgeError(Exception):
    """Something failed. The message names the cause and what to do next."""


class UsageError(DgeError):
    """The request itself is wrong: an unknown option, or a value of the wrong form."""


class FilesFailed(DgeError):
    """Raised once all else is done. `problems` names each file and its cause."""

    def __init__(self, problems: list[str]) -> None:
        super().__init__("\nError: ".join(problems))
        self.problems = problems


def fail_on(problems: list[str]) -> None:
    if problems:
        raise FilesFailed(problems)


NOTHING_LOADED = "Nothing is loaded. Load sittings with `dge run`, or try `dge demo`."
