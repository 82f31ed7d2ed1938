"""The help windows."""

NAVY = (
    "Choose the ships that will fight the whole campaign. A ship's price is its defence: the "
    "damage that sinks it. Its attack is its shots a round.",
    "",
    "Arrows   Move the pointer",
    "Enter    Add the ship, or take it out again",
    "B        Read the briefing again",
    "End      Finish (F10 does the same)",
    "Esc      Abandon the campaign",
    "",
    "Any shot may send a ship home, however big it is, so numbers count as well as guns. Take a "
    "destroyer for each sea where you expect a submarine. A ship marked ° serves in one theater "
    "only.",
)
DEPLOYMENT = (
    "Send ships to the theaters. Each battle won is a point, and the first side to reach the "
    "target wins the campaign.",
    "",
    "↑ ↓      Pick a ship",
    "← →      Move between the theater and the port",
    "Enter    Send the ship across",
    "Space    Show the next theater (or type its number)",
    "S        Show the ship's status",
    "R        Repeat last turn's orders",
    "B        Read the briefing, and see which enemies are left",
    "End      Finish and sail (F10 does the same)",
    "Esc      Abandon the campaign",
    "",
    "3/8 is 3 points of damage on a ship that sinks at 8. A turn in port mends one point. A ship "
    "marked ° cannot serve in the theater that is shown.",
)
BATTLE = (
    "Arrows   Change the target",
    "Enter    Fire one shot",
    "A        Fire all of this ship's remaining shots",
    "S        Show this ship's status",
    "W        Withdraw this ship to port",
    "End      Give up its remaining shots (F10 does the same)",
    "Esc      Abandon the campaign",
    "",
    "MISS does nothing. DISABLED sends the target to port undamaged. HIT adds damage, and at its "
    "defence the ship is SUNK.",
    "",
    "Rounds go on while both sides have surface ships. The side that is left with some wins a "
    "point, and one more for each convoy. But if the other side still has a submarine, it is a "
    "draw. Submarines, planes and kamikazes are not surface ships.",
)
