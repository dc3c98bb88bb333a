"""One transcript, read into a Sitting."""

from cypher.runtime.errors import DgeError
from loader.members.house import Commons
from loader.procedure import transcript
from loader.procedure.chair import mark_chair
from loader.procedure.divisions import read_division
from loader.procedure.entries import Lists, committee_bill, committee_chairs, read_entries
from loader.procedure.interventions import mark_interventions
from loader.procedure.items import Item, gather_debates
from loader.procedure.motions import ON_CLAUSES
from loader.procedure.outline import Debated, Outline, Proposal
from loader.procedure.people import People
from loader.procedure.proceedings import Proceedings
from loader.procedure.steps import Event, Utterance, read_events
from loader.records import DebateRecord, Sitting, Speech


def read_sitting(name: str, content: bytes, commons: Commons) -> Sitting:
    identity = transcript.identify(name, content)
    root = transcript.parse(name, content)
    entries = read_entries(root)
    events = read_events(entries)
    turns = [event for event in events if isinstance(event, Utterance)]
    if root.find("speech") is None:
        raise DgeError(f"{name} holds no speeches. Load that day's full debates file, in its latest revision.")
    warnings = _make_ids_unique(events, identity.id)

    house = commons.on(identity.date)
    people = People(house)
    for turn in turns:
        turn.mp = people.speaker(turn.source)
    chairs = {house.identify(chair) or chair for chair in committee_chairs(root)}
    mark_chair(events, entries, house, identity.date, chairs)

    proceedings = Proceedings(identity, people, committee_bill(root))
    proceedings.follow(events)

    positions = {event: place for place, event in enumerate(events) if isinstance(event, Utterance)}
    seats = house.seats if identity.chamber == "commons" else {}
    places = {event.id: place for place, event in enumerate(events) if isinstance(event, Lists)}
    divisions = []
    for divided in proceedings.decisions.divisions:
        division = read_division(divided, places[divided.lists.id], people, seats, warnings)
        divisions.append(division)
        if divided.proposal and division.carried is not None:
            divided.proposal.outcome = "agreed" if division.carried else "negatived"

    items, proposals = _gather(proceedings.agenda.items, identity.id)
    debates = [_debate(id, number, item, positions, people) for number, (id, item) in enumerate(items.items(), 1)]
    outlined = [
        Debated(id, item.kind, item.main.id if item.main else None, item.bill, item.stage, item.group or [])
        for id, item in items.items()
        if item.proposals or item.main or item.stage
    ]
    outline = Outline(identity.id, identity.date, identity.chamber, house.session, outlined, proposals)
    return Sitting(
        identity.id,
        identity.date,
        identity.chamber,
        house.session,
        identity.revision,
        debates,
        divisions,
        outline.encode(),
        people.unlisted,
        warnings,
        dict(seats),
    )


def _make_ids_unique(events: list[Event], sitting: str) -> list[str]:
    seen: dict[str, int] = {}
    for event in events:
        if isinstance(event, (Utterance, Lists)):
            entry = event.source if isinstance(event, Utterance) else event
            id = entry.id or sitting
            seen[id] = seen.get(id, 0) + 1
            entry.id = id if seen[id] == 1 else f"{id}-{seen[id]}"
    repeated = [id for id, times in seen.items() if times > 1]
    return [f"{len(repeated)} ids are used twice, such as {repeated[0]}; the repeats are numbered"] if repeated else []


def _gather(items: list[Item], sitting: str) -> tuple[dict[str, Item], list[Proposal]]:
    """The debates by id, and every motion that was debated, put or deferred."""
    ids: dict[Item, str] = {}
    proposals = []
    for item, debate in gather_debates(items):
        if debate is item:
            ids[item] = f"{sitting}.{len(ids) + 1}"
        elif debate:
            debate.turns += item.turns
            debate.proposals += item.proposals
        for proposal in item.proposals:
            proposal.debate = ids[debate] if debate else None
            if debate or proposal.decided or proposal.mover:
                proposals.append(proposal)
    return {id: item for item, id in ids.items()}, proposals


def _debate(id: str, number: int, item: Item, positions: dict[Utterance, int], people: People) -> DebateRecord:
    turns = sorted((turn for turn in item.turns if turn.mp or turn.lines), key=positions.__getitem__)
    speeches = [_speech(turn, positions[turn], people) for turn in turns]
    if item.main or item.stage:
        mark_interventions(speeches, [turn.source.type for turn in turns])
    grouped = item.group is not None and (item.main is None or item.main.kind in ON_CLAUSES)
    opening = speeches[0] if speeches else item.main
    url = (item.place.url if item.headed else None) or (opening.url if opening else None)
    return DebateRecord(id, item.title, item.kind, grouped, item.subject, number, url, speeches)


def _speech(turn: Utterance, position: int, people: People) -> Speech:
    source, house = turn.source, people.house
    party = house.party(turn.mp)
    text = "\n".join(turn.lines)
    speech = Speech(
        source.id,
        turn.mp,
        source.name,
        text,
        text.count(" ") + len(turn.lines),
        position,
        turn.heading,
        party,
        None if turn.chair else house.governs(party),
        turn.chair,
        source.url,
    )
    if source.mentions:
        mentioned = (people.mentioned(id) for id in source.mentions)
        speech.mentions = [mp for mp in dict.fromkeys(mentioned) if mp and mp != turn.mp]
    return speech
