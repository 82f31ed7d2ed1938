import pytest

from retro.warsea.campaign_file import built_in_campaigns
from tools.warsea.balance import PLAYERS, SENSIBLE, Tally, faults, tally

RANDOM, CHEAPEST = PLAYERS[1:3]


@pytest.mark.parametrize("campaign", built_in_campaigns(), ids=lambda campaign: campaign.name)
def test_a_short_run_finds_each_campaign_roughly_in_balance(campaign):
    """The full run has narrower bounds. These allow for the error of 80 games."""
    sensible = tally(campaign, SENSIBLE, games=80, seed=1)
    assert 0.3 < sensible.won < 0.7
    assert sensible.drawn < 0.2
    assert tally(campaign, RANDOM, games=80, seed=1).won < 0.3


def test_each_kind_of_imbalance_is_reported():
    fair = {SENSIBLE: Tally(0.5, 0.1), RANDOM: Tally(0.2, 0), CHEAPEST: Tally(0.6, 0)}
    assert faults(fair) == []
    unfair = {SENSIBLE: Tally(0.39, 0.2), RANDOM: Tally(0.3, 0), CHEAPEST: Tally(0.7, 0)}
    assert faults(unfair) == [
        "Sensible wins 39.0%",
        "Random wins 30.0%",
        "Cheapest wins 70.0%",
        "20.0% are drawn",
    ]
