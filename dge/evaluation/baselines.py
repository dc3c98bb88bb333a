"""Rules that read no words. A method is worth its cost only if it beats them."""

from dge.analysis.outcome import proposer
from dge.analysis.records import Debate, Verdict

FOR, AGAINST = Verdict("positive"), Verdict("negative")


def always_aye(debate: Debate) -> list[Verdict]:
    return [FOR] * len(debate.documents)


def same_side(debate: Debate) -> list[Verdict]:
    """For, on the mover's side of the House; where sides are unknown, in the mover's party."""
    party, government = proposer(debate)
    verdicts = []
    for document in debate.documents:
        turn = document.turns[0]
        same = turn.party == party if None in (government, turn.government) else turn.government == government
        verdicts.append(FOR if same else AGAINST)
    return verdicts


BASELINES = {"same-side": same_side, "always-aye": always_aye}
