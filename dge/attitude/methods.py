"""The methods of finding attitudes. Add one here, and build it in `choice`."""

from enum import StrEnum


class MethodName(StrEnum):
    stance = "stance"
    speech = "speech"
    sentiwordnet = "sentiwordnet"
    lexicon = "lexicon"


DEFAULT = MethodName.stance
TRAINED = (MethodName.stance, MethodName.speech)
SHIPPED = tuple(name for name in MethodName if name is not MethodName.lexicon)  # A lexicon comes from a user's file.

INFERRED_FROM = {
    MethodName.stance: "each speaker's words, party, earlier votes and part in the debate",
    MethodName.speech: "each speaker's words alone",
    MethodName.sentiwordnet: "SentiWordNet's scores for their words, which tell sides apart little better than chance",
    MethodName.lexicon: "a user's own lexicon of words",
}
