from agenttester.gui.page import Page
from agenttester.gui.places import AtReport


class ReportPage(Page[AtReport]):
    pass
