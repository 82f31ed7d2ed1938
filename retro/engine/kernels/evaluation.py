"""The evaluation network, brought up to date move by move and only when it is asked."""

from retro.engine.geometry import FEATURE, OFFICER, PIECE_OF
from retro.engine.kernels.activity import list_terms
from retro.engine.kernels.board import origin_of, target_of
from retro.engine.kernels.instructions import add_and_subtract, as_int, squared_dot
from retro.engine.kernels.jit import inlined, kernel
from retro.engine.layout import (
    ACTIVATION_ONE,
    ARMY_TERMS,
    BLUE,
    CENTIPAWNS_PER_LOGIT,
    CORRECTIONS,
    DECISIVE,
    FADE_PLIES,
    FEATURES,
    OUTPUT_ONE,
    PHASES,
    RED,
    SQUARES,
    State,
)

NO_FEATURE = FEATURES
CORRECTION_GRAIN = 64


@kernel
def sum_afresh(s: State) -> None:
    """Computes the first layer of the position at ply 0."""
    net, frame = s.network, s.frames[0]
    nothing = net.weights[NO_FEATURE]
    frame.worth = 0
    for view in range(2):
        sums = s.sums[0, view]
        add_and_subtract(sums, net.biases, nothing, nothing, nothing)
        for square in range(SQUARES):
            feature = FEATURE[view, PIECE_OF[s.board[square]], square]
            add_and_subtract(sums, sums, net.weights[feature], nothing, nothing)
            frame.worth += net.worth[feature] * (1 - 2 * view)
    frame.summed = True


@inlined
def sum_after_move(s: State, ply: int) -> None:
    net, step = s.network, s.trail[s.played - as_int(s.ply) + ply]
    piece, taken = PIECE_OF[step.mover], PIECE_OF[step.victim]
    origin, target = origin_of(as_int(step.move)), target_of(as_int(step.move))
    worth = as_int(s.frames[ply - 1].worth)
    for view in range(2):
        came, left = FEATURE[view, piece, target], FEATURE[view, piece, origin]
        fell = FEATURE[view, taken, target]
        before, after = s.sums[ply - 1, view], s.sums[ply, view]
        add_and_subtract(after, before, net.weights[came], net.weights[left], net.weights[fell])
        worth += (net.worth[came] - net.worth[left] - net.worth[fell]) * (1 - 2 * view)
    s.frames[ply].worth = worth
    s.frames[ply].summed = True


@inlined
def phase_of(force: int) -> int:
    """Which set of output weights serves two armies of this much force together."""
    return min(force // (3 * OFFICER), PHASES - 1)


@kernel
def update_sums(s: State) -> None:
    ply = known = as_int(s.ply)
    while not s.frames[known].summed:
        known -= 1
    for later in range(known + 1, ply + 1):
        sum_after_move(s, later)


@kernel
def evaluate(s: State) -> int:
    """The network's score for the side to move, in centipawns."""
    update_sums(s)
    net, side, ply = s.network, as_int(s.side), as_int(s.ply)
    phase = phase_of(s.force[RED] + s.force[BLUE])
    total = squared_dot(s.sums[ply, side], net.output[phase, 0])
    total += squared_dot(s.sums[ply, side ^ 1], net.output[phase, 1])
    score = total * CENTIPAWNS_PER_LOGIT // (ACTIVATION_ONE * ACTIVATION_ONE * OUTPUT_ONE)
    for_red = as_int(s.frames[ply].worth)
    for army in range(2):
        list_terms(s, army)
        for index in range(ARMY_TERMS):
            for_red += net.activity[phase, s.terms[army, index]] * (1 - 2 * army)
    return as_int(score + net.tempo[phase] + for_red * (1 - 2 * side))


@inlined
def corrected(s: State, raw: int) -> int:
    """Adds what the search has learnt about this material, and fades as the draw comes near."""
    step = s.trail[s.played]
    learnt = s.memory.corrections[s.side, step.material_key & (CORRECTIONS - 1)]
    score = (raw + learnt // CORRECTION_GRAIN) * (FADE_PLIES - step.quiet) // FADE_PLIES
    # A side with nothing that can cross the river cannot win.
    ceiling = DECISIVE - 1 if s.force[s.side] else 0
    floor = 1 - DECISIVE if s.force[s.side ^ 1] else 0
    return as_int(max(floor, min(score, ceiling)))


@inlined
def learn_correction(s: State, error: int, depth: int) -> None:
    index = s.trail[s.played].material_key & (CORRECTIONS - 1)
    change = max(-1500, min(error * depth // 2, 1500))
    learnt = s.memory.corrections[s.side, index]
    s.memory.corrections[s.side, index] = learnt + change - learnt * abs(change) // 8192
