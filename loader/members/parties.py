"""What each party is called: in the members file, in speeches, in short, and on Wikipedia."""

from collections.abc import Mapping
from typing import NamedTuple

# What is done with an alias. A change to what is dropped alters every debate's links; to what is masked, the model.
LINK = 1  # It is linked to the party's page, and accepted as its name in a query.
DROP = 2  # It is left out of bags of words.
MASK = 4  # It is hidden from the stance classifier.
ALL = LINK | DROP | MASK


class PartyNames(NamedTuple):
    short: str
    page: str | None = None  # Wikipedia's title.
    spoken: Mapping[str, int] = {}  # As members say it, and what is done with each.
    ordinary: bool = False  # Whether its bare name is, in a speech, nearly always something else.

    @property
    def aliases(self) -> tuple[str, ...]:
        return tuple(alias for alias, uses in self.spoken.items() if uses & LINK)


PARTIES = {  # By the name in the members file.
    "Alliance": PartyNames(
        "Alliance", "Alliance Party of Northern Ireland", {"Alliance party": LINK | DROP}, ordinary=True),
    "Conservative": PartyNames("Con", "Conservative Party (UK)", {
        "Conservative party": LINK, "Conservative": ALL, "Conservatives": ALL,
        "Tory party": LINK, "Tory": ALL, "Tories": ALL}),
    "DUP": PartyNames("DUP", "Democratic Unionist Party", {
        "Democratic Unionist party": LINK | MASK, "Democratic Unionists": LINK, "DUP": ALL}),
    "Green": PartyNames(
        "Green", "Green Party of England and Wales", {"Green party": ALL, "Greens": LINK | DROP}, ordinary=True),
    "Independent": PartyNames("Ind", ordinary=True),
    "Labour": PartyNames("Lab", "Labour Party (UK)", {"Labour party": LINK, "Labour": ALL}),
    "Labour/Co-operative": PartyNames("Lab Co-op"),
    "Liberal Democrat": PartyNames("LD", "Liberal Democrats (UK)", {
        "Liberal Democrat": LINK | MASK, "Liberal Democrats": ALL, "Lib Dem": ALL, "Lib Dems": ALL,
        "Liberal": MASK, "Liberals": MASK}),
    "National": PartyNames("National", ordinary=True),
    "Plaid Cymru": PartyNames("PC", "Plaid Cymru", {"Plaid Cymru": LINK | MASK, "Plaid": LINK | DROP}),
    "Reform UK": PartyNames("Reform UK", "Reform UK", {"Reform UK": LINK | MASK, "Reform party": LINK}),
    "Respect": PartyNames("Respect", ordinary=True),
    "Scottish National Party": PartyNames("SNP", "Scottish National Party", {
        "Scottish National party": ALL, "SNP": ALL}),
    "Sinn Féin": PartyNames("Sinn Féin", "Sinn Féin", {"Sinn Fein": LINK | DROP}),
    "Social Democratic and Labour Party": PartyNames("SDLP", "Social Democratic and Labour Party", {
        "Social Democratic and Labour party": LINK, "SDLP": ALL}),
    "Speaker": PartyNames("Speaker", ordinary=True),
    "Traditional Unionist Voice": PartyNames("TUV"),
    "UKIP": PartyNames("UKIP", "UK Independence Party", {"UK Independence party": LINK, "UKIP": ALL}),
    "UUP": PartyNames("UUP", "Ulster Unionist Party", {
        "Ulster Unionist party": LINK, "Ulster Unionists": LINK, "UUP": LINK}),
}  # fmt: skip


def aliases_to(use: int) -> list[str]:
    return [alias for party in PARTIES.values() for alias, uses in party.spoken.items() if uses & use]


def short_name(party: str) -> str:
    return PARTIES[party].short if party in PARTIES else party


def other_names(party: str) -> list[str]:
    return [PARTIES[party].short, *PARTIES[party].aliases] if party in PARTIES else []
