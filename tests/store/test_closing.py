import sqlite3

import pytest

from agenttester.store.database import Database


def assert_closed(connection):
    with pytest.raises(sqlite3.ProgrammingError, match="closed"):
        connection.execute("SELECT 1")


def test_a_read_under_way_at_closing_finishes_and_lets_go_of_the_file(tmp_path):
    database = Database(tmp_path)
    with database.reading() as reading:
        connection = reading.connection.driver_connection
        database.close()
        assert reading.exec_driver_sql("SELECT 1").scalar() == 1

    assert_closed(connection)


def test_work_that_comes_after_closing_is_stored_and_lets_go_of_the_file(tmp_path):
    database = Database(tmp_path)
    database.close()

    with database.writing() as writing:
        connection = writing.connection.driver_connection
        writing.exec_driver_sql("CREATE TABLE late AS SELECT 'paid for'")

    assert_closed(connection)
    with database.reading() as reading:
        assert reading.exec_driver_sql("SELECT * FROM late").scalar() == "paid for"
