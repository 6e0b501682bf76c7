import pytest
from lineup_agent.statements import Dialect, split_statements

PLAIN = Dialect()
POSTGRESQL = Dialect(dollar_quotes=True, nested_comments=True)
MYSQL = Dialect(backslash_escapes=True, backticks=True, hash_comments=True, spaced_dashes=True)


@pytest.mark.parametrize(
    ("dialect", "statement"),
    [
        (PLAIN, "SELECT 'a;''b', \"c;\"\"d\""),
        (PLAIN, "SELECT 'C:\\'"),
        (PLAIN, "SELECT 1 -- it's; fine\r\n+ 1"),
        (PLAIN, "SELECT /* ; /* */ 1"),
        (PLAIN, "BEGIN"),
        (PLAIN, "SELECT CASE WHEN a THEN 1 END"),
        (PLAIN, "CREATE TABLE event (begin INT)"),
        (PLAIN, "CREATE TRIGGER t AFTER INSERT ON a BEGIN SELECT CASE 1 WHEN 1 THEN new.end END; SELECT 2; END"),
        (POSTGRESQL, "SELECT E'\\';', date'\\'"),
        (POSTGRESQL, "SELECT /* /* ; */ ; */ 1 # 2"),
        (POSTGRESQL, "DO $a$ ; $$ ; $a$"),
        (POSTGRESQL, "SELECT a$b$, $1"),
        (POSTGRESQL, "CREATE RULE r AS ON INSERT TO a DO (SELECT 1; SELECT 2)"),
        (POSTGRESQL, "CREATE FUNCTION f() RETURNS int BEGIN ATOMIC SELECT CASE WHEN true THEN 1 END; END"),
        (POSTGRESQL, "CREATE TRIGGER t AFTER INSERT ON a EXECUTE FUNCTION f()"),
        (MYSQL, "SELECT 'a\\';', `b;` # it's;\n"),
        (MYSQL, "SELECT 1--1"),
        (MYSQL, "/*!40101 SET NAMES utf8 */"),
        (MYSQL, "CREATE PROCEDURE p() BEGIN IF a THEN CASE WHEN 1 THEN DO 1; END CASE; END IF; BEGIN DO 2; END; END"),
        (MYSQL, "CREATE PROCEDURE p() BEGIN SELECT CASE WHEN a THEN CASE WHEN b THEN 1 END END; END"),
        (MYSQL, "BEGIN NOT ATOMIC WHILE a DO DO 1; END WHILE; END"),
    ],
)
def test_one_statement_stays_whole(dialect, statement):
    assert split_statements(f"{statement};{statement};SELECT 2", dialect) == [statement, statement, "SELECT 2"]


@pytest.mark.parametrize("text", ["", " ;\n; ", "-- a; b", "/* a */ ; -- b"])
def test_empty_statements_are_left_out(text):
    assert split_statements(text, PLAIN) == []
    assert split_statements(f"SELECT 1;{text}", PLAIN) == ["SELECT 1"]


@pytest.mark.parametrize("rest", ["SELECT 'a; b", 'SELECT "a; b', "/* a; b", "SELECT $$ a; b", "SELECT (1; b"])
def test_what_is_unfinished_goes_to_the_engine(rest):
    assert split_statements(f"SELECT 1;{rest}", POSTGRESQL) == ["SELECT 1", rest]
