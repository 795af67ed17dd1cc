## Mistakes' names

name-turns-before-comparing = turns before it compares
name-neighbours-turn-early = neighbours turn too early
name-spreads-one-gear = spreads by one gear only
name-passes-still-gear = goes past a still gear
name-stale-directions = old directions are kept
name-visited-not-reset = visited is never cleared
name-left-scan-keeps-direction = direction left over from the left
name-right-scan-keeps-direction = direction left over from the right
name-smeared-shift = the shift overwrites teeth
name-unmasked-shift = the shift is not masked
name-same-direction = all turn the same way
name-no-alternation = directions do not alternate
name-direction-reversed = the directions are swapped
name-equal-poles-turn = like poles pass the turn
name-contacts-swapped = teeth 2 and 6 are swapped
name-contacts-off-by-one = the wrong teeth touch
name-contacts-read-once = contacts are read only once
name-moves-ignored = the moves do not reach the score
name-weights-reversed = the points are reversed
name-weights-linear = the points do not double
name-counts-gears = every gear scores 1
name-scores-north = north scores

## Mistakes: what the program does, and then how to think about it

mistake-turns-before-comparing =
    Each gear turns as soon as it is reached, so the next comparison sees teeth that have already moved.
    A move happens all at once. First decide every gear's direction from the teeth as they stand; then turn them.
mistake-neighbours-turn-early =
    The driven gear waits, but each other gear turns before it is compared with the next one.
    Every comparison needs the teeth from before the move. Decide all the directions first, and turn afterwards.
mistake-spreads-one-gear =
    Only the driven gear's direct neighbours ever turn.
    A gear that is pulled along pulls its own neighbour too. Keep going outward until like poles meet or the row ends.
mistake-passes-still-gear =
    The scan carries on past a gear that stays still, and turns gears beyond it.
    A still gear moves nothing. Leave the loop for that side at the first pair of like poles.
mistake-stale-directions =
    The directions planned for one move are still there in the next, so a gear that is not reached repeats its last turn.
    Set every gear's direction back to 0 at the start of each move.
mistake-visited-not-reset =
    A gear that has turned once is never pulled along again.
    "Visited" belongs to one move. Clear it at the start of each.
mistake-left-scan-keeps-direction =
    The scan to the left flips the direction variable, and the scan to the right starts from what it left behind.
    Both scans start at the driven gear. Give each its own copy of the move's direction.
mistake-right-scan-keeps-direction =
    The scan to the right flips the direction variable, and the scan to the left starts from what it left behind.
    Both scans start at the driven gear. Give each its own copy of the move's direction.
mistake-smeared-shift =
    The clockwise turn copies teeth upward in place, so the old top tooth overwrites all the others.
    Save tooth 7, and copy from the far end down: 6 to 7, then 5 to 6, and so on.
mistake-unmasked-shift =
    The left shift is never cut back to 8 bits. Old teeth climb to the sign bit of the integer, and right shifts bring them back.
    Mask the result of every shift with 0xFF.
mistake-same-direction =
    Every gear that turns goes the same way as the driven gear.
    Touching gears turn opposite ways. Flip the direction at each step outward.
mistake-no-alternation =
    Every gear that is pulled along turns against the driven gear.
    A gear turns against its neighbour, not against the driven gear. Flip the direction again at each step outward.
mistake-direction-reversed =
    The two directions are swapped: 1 turns a gear counter-clockwise.
    1 is clockwise, which brings the last tooth to the front: 10101111 becomes 11010111.
mistake-equal-poles-turn =
    Like poles pass the turn on, and unlike poles stop it.
    It is the other way round: a neighbour turns when the touching teeth differ.
mistake-contacts-swapped =
    Tooth 6 of the left gear is compared with tooth 2 of the right gear.
    Tooth 2 points right, and tooth 6 points left. Compare the left gear's tooth 2 with the right gear's tooth 6.
mistake-contacts-off-by-one =
    Teeth 3 and 7 are compared.
    The third and seventh teeth touch, but counted from 0 their indices are 2 and 6.
mistake-contacts-read-once =
    The contacts are read before the first move, and never again.
    Turning changes which teeth touch. Read the contacts afresh in every move.
mistake-moves-ignored =
    The answer is always the score of the starting position.
    Check that the turning code is called, and that it changes the gears themselves rather than a copy.
mistake-weights-reversed =
    The gears score 8, 4, 2 and 1.
    The first gear is worth the least: from the left they score 1, 2, 4 and 8.
mistake-weights-linear =
    The gears score 1, 2, 3 and 4.
    The points double: from the left they score 1, 2, 4 and 8.
mistake-counts-gears =
    Every gear scores 1.
    That is the scoring of boj-15662. Here the gears score 1, 2, 4 and 8, from the left.
mistake-scores-north =
    A gear scores when its top tooth is 0.
    0 is N, and scores nothing. A gear scores when its top tooth is 1 (S).
