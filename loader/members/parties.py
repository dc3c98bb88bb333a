"""What each party is called: in the members file, in speeches, in short, and on Wikipedia."""

from typing import NamedTuple


class PartyNames(NamedTuple):
    short: str
    page: str | None = None  # Wikipedia's title.
    aliases: tuple[str, ...] = ()  # As members say it.


PARTIES = {  # By the name in the members file.
    "Alliance": PartyNames("Alliance", "Alliance Party of Northern Ireland", ("Alliance party",)),
    "Conservative": PartyNames(
        "Con",
        "Conservative Party (UK)",
        ("Conservative party", "Conservative", "Conservatives", "Tory party", "Tory", "Tories"),
    ),
    "DUP": PartyNames("DUP", "Democratic Unionist Party", ("Democratic Unionist party", "Democratic Unionists", "DUP")),
    "Green": PartyNames("Green", "Green Party of England and Wales", ("Green party", "Greens")),
    "Independent": PartyNames("Ind"),
    "Labour": PartyNames("Lab", "Labour Party (UK)", ("Labour party", "Labour")),
    "Labour/Co-operative": PartyNames("Lab Co-op"),
    "Liberal Democrat": PartyNames(
        "LD", "Liberal Democrats (UK)", ("Liberal Democrat", "Liberal Democrats", "Lib Dem", "Lib Dems")
    ),
    "Plaid Cymru": PartyNames("PC", "Plaid Cymru", ("Plaid Cymru", "Plaid")),
    "Reform UK": PartyNames("Reform UK", "Reform UK", ("Reform UK", "Reform party")),
    "Scottish National Party": PartyNames("SNP", "Scottish National Party", ("Scottish National party", "SNP")),
    "Sinn Féin": PartyNames("Sinn Féin", "Sinn Féin", ("Sinn Fein",)),
    "Social Democratic and Labour Party": PartyNames(
        "SDLP", "Social Democratic and Labour Party", ("Social Democratic and Labour party", "SDLP")
    ),
    "Traditional Unionist Voice": PartyNames("TUV"),
    "UKIP": PartyNames("UKIP", "UK Independence Party", ("UK Independence party", "UKIP")),
    "UUP": PartyNames("UUP", "Ulster Unionist Party", ("Ulster Unionist party", "Ulster Unionists", "UUP")),
}


def short_name(party: str) -> str:
    return PARTIES[party].short if party in PARTIES else party


def other_names(party: str) -> list[str]:
    return [PARTIES[party].short, *PARTIES[party].aliases] if party in PARTIES else []
