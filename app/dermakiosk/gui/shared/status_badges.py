"""List badges for tasks and lesions, in the kiosk's language and colors."""

from dermakiosk.domain.lesion_status import LesionStatus
from dermakiosk.domain.task import Task, TaskKind
from dermakiosk.gui.i18n import tr
from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.list_items import Badge
from dermakiosk.presentation.status import BadgeLevel, describe_lesion_status, describe_task

_SEVERITIES = {
    BadgeLevel.ALERT: theme.ALERT,
    BadgeLevel.CAUTION: theme.CAUTION,
    BadgeLevel.NEUTRAL: theme.NEUTRAL,
}


def get_task_badge(task: Task, is_overdue: bool = False) -> Badge:
    text, level = describe_task(task, tr)
    if is_overdue:
        return tr("Overdue") if task.kind is TaskKind.FOLLOW_UP else text, theme.ALERT
    return text, _SEVERITIES[level]


def get_lesion_badge(status: LesionStatus) -> Badge | None:
    badge = describe_lesion_status(status, tr)
    return (badge.text, _SEVERITIES[badge.level]) if badge else None
