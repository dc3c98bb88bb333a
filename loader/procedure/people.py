"""Which MP a transcript's id, name or signature means."""

import re

from loader.members.house import House, name_words
from loader.procedure.entries import Contribution
from loader.procedure.outline import Mover


class People:
    def __init__(self, house: House) -> None:
        self.house = house
        self.unlisted: dict[str, str] = {}
        self._speakers: dict[tuple[str | None, str, str], str | None] = {}  # By id, name and office.

    def member(self, id: str | None, name: str) -> str | None:
        """Someone who is not on the roll keeps the source's id."""
        mp = self.house.identify(id)
        if mp or not id or "/royal/" in id:
            return mp
        if "/member/" in id and len(name_words(name)) > 1 and (mp := self.house.find(name)):
            return mp
        family, _, given = re.sub(r"\(.*", "", name).partition(",")
        self.unlisted.setdefault(id, " ".join(f"{given} {family}".split()) or id)
        return id

    def speaker(self, source: Contribution) -> str | None:
        printed = source.member, source.name, source.office
        if printed not in self._speakers:
            self._speakers[printed] = self.member(source.member, source.name)
        return self._speakers[printed]

    def mentioned(self, id: str) -> str | None:
        return self.house.identify(id) or (id if id in self.unlisted else None)

    def signatory(self, signature: str) -> str | None:
        """Nobody, if the signature could be that of two members."""
        name = re.split(r",| on behalf of", signature)[0]
        candidates = self.house.candidates(name) or {
            mp
            for (_, *called), mp in self._speakers.items()
            if mp and name_words(name) in map(name_words, filter(None, called))
        }
        return next(iter(candidates)) if len(candidates) == 1 else None

    def mover(self, mp: str | None) -> Mover | None:
        party = self.house.party(mp)
        return (mp, party, self.house.governs(party)) if mp else None
