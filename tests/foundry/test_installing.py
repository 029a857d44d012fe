"""Foundry reads a manifest's URL, fetches its `download`, and keeps the manifest in that zip."""

import json
import shutil
import subprocess
import sys
from importlib.metadata import version
from io import BytesIO
from zipfile import ZipFile

import httpx
import pytest

from tests.support.docs import ROOT
from tests.support.processes import Instance

PROXY = "127.0.0.2"
FORWARDED = {
    "X-Forwarded-Proto": "https",
    "X-Forwarded-Host": "games.example:8443",
    "X-Forwarded-Prefix": "/keeper/",
}


@pytest.fixture(scope="module")
def instance(tmp_path_factory):
    database = f"sqlite:///{tmp_path_factory.mktemp('foundry')}/test.sqlite3"
    with Instance(database, api_keys="key", trusted_proxies=PROXY) as instance:
        yield instance


def install(instance, source="127.0.0.1", headers=None):
    with httpx.Client(
        transport=httpx.HTTPTransport(local_address=source), base_url=instance.url, headers=headers
    ) as http:
        manifest = http.get("/foundry/module.json").json()
        archive = ZipFile(BytesIO(http.get("/foundry/movekeeper.zip").content))
    assert json.loads(archive.read("module.json")) == manifest
    assert {*manifest["esmodules"], *manifest["styles"], "LICENSE"} < set(archive.namelist())
    return manifest


def test_the_module_installs_by_url_with_no_key(instance):
    manifest = install(instance)

    assert manifest["manifest"] == f"{instance.url}/foundry/module.json"
    assert manifest["download"] == f"{instance.url}/foundry/movekeeper.zip"
    # Foundry offers an update only when this has grown.
    assert manifest["version"] == version("movekeeper")


@pytest.mark.parametrize(
    ("headers", "url"),
    [
        ({"Host": "games.example", "X-Forwarded-Proto": "https"}, "https://games.example"),
        (FORWARDED, "https://games.example:8443/keeper"),
        (FORWARDED | {"X-Forwarded-For": "192.0.2.7"}, "https://games.example:8443/keeper"),
    ],
)
def test_behind_a_trusted_proxy_the_urls_are_the_proxys(instance, headers, url):
    assert install(instance, PROXY, headers)["download"] == f"{url}/foundry/movekeeper.zip"


def test_another_proxy_is_not_believed(instance):
    manifest = install(instance, headers=FORWARDED | {"X-Forwarded-For": "192.0.2.7"})

    assert manifest["download"] == f"{instance.url}/foundry/movekeeper.zip"


def test_a_wheel_of_what_the_dockerfile_copies_holds_the_module(tmp_path):
    shutil.copytree(ROOT / "service", tmp_path / "service")
    for name in ("LICENSE", "README.md", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    build = [sys.executable, "-m", "build", "--no-isolation", "--wheel"]
    subprocess.run(build, cwd=tmp_path, check=True, capture_output=True)

    (wheel,) = tmp_path.glob("dist/*.whl")
    names = set(ZipFile(wheel).namelist())
    module = (ROOT / "service/movekeeper/foundry").rglob("*.*")
    assert {each.relative_to(ROOT / "service").as_posix() for each in module} < names
    assert f"movekeeper-{version('movekeeper')}.dist-info/licenses/LICENSE" in names
