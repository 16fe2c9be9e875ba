from contextlib import closing

from bot.bwapi.ids import UnitType
from bot.runner.log import LOG_NAME, OLDER_LOG_NAME, LogFile, make_log


def test_an_event_is_one_line_whatever_is_in_it(tmp_path):
    with closing(LogFile(tmp_path)) as file:
        log = make_log(lambda: 1500, file.write)
        log.info("queue.reordered", item=UnitType.DRONE, wait=1.2345, reason="no gas")
        log.warning("odd.name", name="two\nlines\x1b[2J")
        log.debug("too.fine")
    assert (tmp_path / LOG_NAME).read_text().splitlines() == [
        " 1500  1:03 queue.reordered item=drone wait=1.23 reason='no gas'",
        r" 1500  1:03 WARNING odd.name name='two\nlines\x1b[2J'",
    ]


def test_the_logs_stay_bounded_and_keep_the_latest(tmp_path):
    for game in range(3):
        with closing(LogFile(tmp_path, max_bytes=1000)) as file:
            log = make_log(lambda: 0, file.write)
            for number in range(100):
                log.info("tick", game=game, number=number)
    assert {path.name for path in tmp_path.iterdir()} == {LOG_NAME, OLDER_LOG_NAME}
    assert all(path.stat().st_size <= 1000 for path in tmp_path.iterdir())
    assert (tmp_path / LOG_NAME).read_text().endswith("game=2 number=99\n")


def test_a_folder_that_cannot_be_written_is_named_and_left_alone(tmp_path, capsys):
    (tmp_path / "write").write_text("a file")
    with closing(LogFile(tmp_path / "write")) as file:
        make_log(lambda: 0, file.write).info("lost")
    assert (tmp_path / "write").read_text() == "a file"
    assert f"Could not write {tmp_path / 'write' / LOG_NAME}: " in capsys.readouterr().err
