"""Which suites are linked to files, and what was last seen of a suite's files.

Undo leaves what a sync has noted here, so that undoing a change from the file counts as an edit.
"""

from typing import TypeVar

from sqlalchemy import Connection, delete, select
from sqlalchemy.dialects.sqlite import insert

from agenttester.domain.suites.link import Agreement, SuiteState, SyncRecord
from agenttester.store.codec import decode, encode
from agenttester.store.tables import FILE_STATES, LINKS, SUITES

T = TypeVar("T")


def imported_key(suite_id: str, file_name: str) -> str:
    return f"{suite_id}/imported/{file_name}"


class SuiteFiles:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def links(self) -> dict[str, tuple[str, int]]:
        """Return the stored path and the count of edits of each linked suite, by its id."""
        query = select(LINKS).join(SUITES, SUITES.c.id == LINKS.c.id).order_by(SUITES.c.position)
        return {id_: (path, edits) for id_, path, edits in self._connection.execute(query)}

    def agreement(self, suite_id: str) -> Agreement:
        return self._get(Agreement, f"{suite_id}/agreement") or Agreement()

    def record(self, suite_id: str) -> SyncRecord:
        return self._get(SyncRecord, f"{suite_id}/record") or SyncRecord()

    def imported(self, suite_id: str, file_name: str) -> SuiteState | None:
        """Return what has come into the suite from a file of this name, as it was then."""
        return self._get(SuiteState, imported_key(suite_id, file_name))

    def imports(self, suite_id: str) -> list[str]:
        """Return the keys under which the suite's imports are noted."""
        is_import = FILE_STATES.c.id.startswith(imported_key(suite_id, ""), autoescape=True)
        return list(self._connection.scalars(select(FILE_STATES.c.id).where(is_import)))

    def put_agreement(self, suite_id: str, agreement: Agreement) -> None:
        self._put(f"{suite_id}/agreement", agreement)

    def put_record(self, suite_id: str, record: SyncRecord) -> None:
        self._put(f"{suite_id}/record", record)

    def forget(self, suite_id: str) -> None:
        """Forget the last sync, so that the next one merges as if the link were new."""
        keys = (f"{suite_id}/agreement", f"{suite_id}/record")
        self._connection.execute(delete(FILE_STATES).where(FILE_STATES.c.id.in_(keys)))

    def _get(self, kind: type[T], key: str) -> T | None:
        document = self._connection.scalar(select(FILE_STATES.c.document).filter_by(id=key))
        return decode(kind, document) if document else None

    def _put(self, key: str, value: object) -> None:
        row = insert(FILE_STATES).values(id=key, document=encode(value))
        update = {"document": row.excluded.document}
        self._connection.execute(row.on_conflict_do_update(index_elements=["id"], set_=update))
