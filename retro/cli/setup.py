"""chess2-setup: tells the game which PC it runs on."""

from dataclasses import replace

from retro.cli.common import Parser
from retro.cli.launch import launch, machine_parser
from retro.host.disk import HostDisk
from retro.machine.profile import SAFE, Profile
from retro.machine.profile_file import load_profile, profile_path, save_profile
from retro.machine.services import DiskError
from setup_tool.program import run_setup


def main() -> None:
    parser = machine_parser("chess2-setup", "Choose the PC that Celestial River runs on.")
    parser.add_argument(
        "--defaults",
        action="store_true",
        help="save the safe profile (CGA, speaker, keyboard) with no screen and no question",
    )
    flags = parser.parse_args()
    if flags.defaults:
        _save_defaults(parser)
    else:
        launch(parser, flags, "Celestial River SETUP", _present_profile(), run_setup)


def _present_profile() -> Profile:
    try:
        return load_profile(HostDisk()) or Profile()
    except DiskError:
        # SETUP is the cure for a bad profile, so it must start all the same.
        return Profile()


def _save_defaults(parser: Parser) -> None:
    disk = HostDisk()
    try:
        copy = save_profile(disk, replace(SAFE, phone_book=_present_profile().phone_book))
    except DiskError as error:
        parser.error(str(error))
    if copy is not None:
        print(f"The old profile could not be used, and is kept as {copy}")
    print(f"Saved CGA, Internal Speaker and Keyboard in {profile_path(disk)}")
