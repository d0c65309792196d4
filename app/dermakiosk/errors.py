"""The base class of the errors that users are shown."""


class KioskError(Exception):
    """An expected failure, identified by `message_id`.

    `str(error)` is `template` formatted with `parameters`: technical English for the command line
    and the log. The kiosk shows the translated text that `presentation.error_messages` has for
    `message_id`, formatted with the same parameters. `template` never includes patient data.
    """

    def __init__(self, message_id: str, template: str, /, **parameters: object) -> None:
        # `args` and `__dict__` together let an instance be pickled across processes.
        super().__init__(message_id, template)
        self.message_id = message_id
        self.template = template
        self.parameters = parameters

    def __str__(self) -> str:
        return self.template.format(**self.parameters) if self.parameters else self.template
