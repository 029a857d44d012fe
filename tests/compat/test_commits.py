"""Which commit is compared with."""

from click.testing import CliRunner

from scripts.compat.__main__ import main

FILE = "schema/export.schema.json"


def test_any_commit_can_be_named(repository):
    repository.change(FILE, {"maxItems": 9}, {"maxItems": 5})
    repository.commit()

    assert repository.breaks() == []
    assert repository.breaks("HEAD~") == ["file: maxItems was 9, now 5"]


def test_the_default_is_the_last_release_and_a_clone_without_it_fails(repository):
    repository.change(FILE, {}, {})

    done = CliRunner().invoke(main)

    assert (done.exit_code, "4842c6c" in done.output) == (2, True)


def test_a_file_that_is_gone_breaks_and_a_new_one_is_not_compared(repository):
    repository.write(FILE, {})
    repository.commit()
    (repository.root / FILE).rename(repository.root / "openapi.yaml")

    assert repository.breaks() == [f"{FILE} is gone"]
    assert "REST: not compared, since HEAD has no openapi.yaml" in repository.run().output


def test_an_unknown_commit_is_an_error(repository):
    done = repository.run("v9")

    assert done.exit_code == 2
    assert "v9" in done.output
