"""War on the Sea, from the menu to the verdict and back."""

from contextlib import suppress

from retro.machine.machine import Machine
from retro.warsea.campaign_file import built_in_campaigns
from retro.warsea.model.campaign import Campaign
from retro.warsea.model.ships import Side
from retro.warsea.screens.battle import BattleScreen
from retro.warsea.screens.briefing import brief, list_ships
from retro.warsea.screens.console import AbandonedError, Console
from retro.warsea.screens.deployment import DeploymentScreen
from retro.warsea.screens.fleets import show_fleets
from retro.warsea.screens.menu import Menu
from retro.warsea.screens.stockpile import StockpileScreen
from retro.warsea.screens.verdict import give_verdict


async def run_war_on_the_sea(machine: Machine, own_campaign: Campaign | None = None) -> None:
    """A player's own campaign comes last on the menu, which opens on it."""
    console = Console(machine)
    campaigns = built_in_campaigns() + ([own_campaign] if own_campaign else [])
    menu = Menu(console, campaigns, first=len(campaigns) - 1 if own_campaign else 0)
    while campaign := await menu.choose():
        with suppress(AbandonedError):
            menu.outcomes[campaign] = await _play(console, campaign)


async def _play(console: Console, campaign: Campaign) -> str:
    await brief(console, campaign)
    war = await StockpileScreen(console, campaign).raise_navy(console.machine.random)
    name, navy = campaign.navy_names[Side.PLAYER], war.navies[Side.PLAYER]
    await list_ships(console, "NAVY: Your ships", name, navy)
    last_orders = None
    while war.verdict is None:
        await DeploymentScreen(console, war, last_orders).take_orders()
        last_orders = war.deployments[Side.PLAYER]
        await show_fleets(console, war)
        for battle in war.battles():
            await BattleScreen(console, war, battle).fight()
        war.end_turn()
    return await give_verdict(console, war, war.verdict.winner)
