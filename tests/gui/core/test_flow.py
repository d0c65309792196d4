import gc
import weakref

from dermakiosk.gui.core.dialogs import FormScreen
from dermakiosk.gui.core.flow import Flow


def test_flow_lives_exactly_as_long_as_its_screens(kiosk):
    flow = Flow(kiosk.navigator)
    flow.push_form(FormScreen(kiosk.context, "Form"))
    flow_reference = weakref.ref(flow)
    del flow
    gc.collect()
    kiosk.screen.saved.emit()
    kiosk.wait_for_idle()
    assert kiosk.message == "Saved."
    gc.collect()
    assert flow_reference() is None
