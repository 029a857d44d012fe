"""A short soak, and bugs planted in its history to prove the checker."""

import os
from copy import deepcopy

import pytest

from scripts.compat import LAST_RELEASE
from tests.soak.checker import check, figures
from tests.soak.faults import KINDS
from tests.soak.programs import has_last_release, missing
from tests.soak.run import Size, soak


def needs(absent):
    if absent:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {', '.join(absent)}")


def needs_the_last_release():
    needs([] if has_last_release() else [f"the commit {LAST_RELEASE}"])


@pytest.fixture(scope="module")
def short_run():
    needs(missing())
    size = Size(instances=2, tables=1, rivalries=2)
    return soak(600, len(KINDS), pooled=True, seed=1, upgrade=has_last_release(), size=size)


def test_nothing_is_lost_under_every_kind_of_fault(short_run):
    assert check(short_run) == [], figures(short_run)
    assert set(short_run.faults) >= KINDS.keys() - {"upgrade"}


def test_the_run_began_with_a_rolling_upgrade(short_run):
    needs_the_last_release()

    assert short_run.faults[0] == "upgrade"


PLANTS = []


def named(*names):
    return lambda plant: PLANTS.append(pytest.param(plant, set(names), id=plant.__name__))


def quiet_rows(history):
    """Of two rivals' campaign, whose streams are left out."""
    edited = next(read.campaign for read in history.reads if read.written_value)
    history.streams = [feed for feed in history.streams if feed.campaign != edited]
    return history.rows[edited]


@named("lost write", "instances disagree")
def the_last_commit_vanishes(history):
    quiet_rows(history).pop()


@named("lost write", "gap")
def a_commit_in_the_middle_vanishes(history):
    del quiet_rows(history)[-3]


@named("lost write", "gap")
def an_early_commit_vanishes(history):
    del quiet_rows(history)[1]


@named("applied twice", "instances disagree")
def a_retry_commits_again(history):
    rows = quiet_rows(history)
    rows.append(rows[-3]._replace(version=len(rows) + 1, tag="again"))


@named("changed write")
def other_dice_are_stored_than_were_answered(history):
    rows = quiet_rows(history)
    rolled = next(row for row in rows if row.faces)
    rows[rolled.version - 1] = rolled._replace(faces=(11, 11))


@named("changed write")
def another_version_is_answered_than_was_stored(history):
    history.answers[0] = history.answers[0]._replace(version=0)


@named("unanswered write", "instances disagree")
def a_commit_comes_from_nowhere(history):
    rows = quiet_rows(history)
    rows.append(rows[-1]._replace(version=len(rows) + 1, tag="stray", key=None))


@named("stale read")
def a_read_shows_an_earlier_version(history):
    read = history.reads[0]
    history.reads[0] = read._replace(read_version=read.written_version - 1)


@named("stale read")
def a_read_shows_an_earlier_value(history):
    edited = next(read for read in history.reads if read.written_value)
    history.reads.append(edited._replace(read_value=None))


@named("instances disagree")
def one_instance_ends_with_another_state(history):
    shown = next(iter(history.endings.values()))
    shown[1] = shown[1][0], hash("another state")


@named("stream incomplete", "webhook incomplete")
def feeds_skip_a_commit(history):
    for feed in (history.streams[0], history.webhooks[0]):
        feed.received = [each for each in feed.received if each != feed.received[3]]


@named("stream incomplete", "webhook incomplete")
def feeds_stop_early(history):
    for feed in (history.streams[0], history.webhooks[0]):
        feed.received = sorted(set(feed.received))[:-1]


@named("stream out of order", "webhook out of order")
def feeds_send_a_commit_early(history):
    for feed in (history.streams[0], history.webhooks[0]):
        feed.received.insert(0, feed.received.pop())


@named("stream invented", "webhook invented")
def feeds_send_what_was_never_stored(history):
    for feed in (history.streams[0], history.webhooks[0]):
        feed.received.append((max(feed.received)[0] + 1, "undurable"))


@named("stream repeated")
def feeds_repeat_a_commit_which_only_a_webhook_may(history):
    for feed in (history.streams[0], history.webhooks[0]):
        feed.received.append(feed.received[-1])


@named("surprise")
def a_client_meets_an_error(history):
    history.surprises.append("POST got 500")


@named("too gentle")
def a_fault_is_skipped(history):
    history.faults.pop()


@named("too gentle")
def no_cut_reply_was_of_a_stored_commit(history):
    history.cut_tags = ["elsewhere"]


@named("too gentle")
def no_stream_resumes(history):
    history.counts["resumes"] = 0


@named("too gentle")
def a_game_is_not_played(history):
    history.counts["in ironsworn"] = 0


@named("too gentle")
def the_two_releases_never_serve_together(history):
    needs_the_last_release()
    history.counts["by the last release, beside this one"] = 0


@named("cut short", "lost write", "gap")
def a_run_that_was_cut_short_has_lost_a_commit(history):
    history.cut_short, history.planned_commands = True, 1_000_000
    del quiet_rows(history)[-3]


@pytest.mark.parametrize(("plant", "names"), PLANTS)
def test_the_checker_names_a_planted_bug(short_run, plant, names):
    history = deepcopy(short_run)

    plant(history)

    assert {name for name, _ in check(history)} == names
