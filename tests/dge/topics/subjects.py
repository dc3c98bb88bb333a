"""Invented speeches on invented topics: a few of the topic's own words among words that everyone uses."""

import random

from dge.topics.speeches import Content, TopicSpeech

WORDS = {
    "Ferries": "ferry harbour crossing island timetable pier",
    "Beekeeping": "bee hive honey pollen swarm apiary",
    "Lighthouses": "lamp keeper beacon rock fog lens",
    "Orchards": "apple pear cider blossom graft pruning",
}
COMMON = "minister house people country time matter question support local year"


def speech_on(topic, number=0, *, day=0, words=20, chair=False, general=False):
    return TopicSpeech(
        f"{topic}/{number}", words, chair, f"{topic}/{day}", f"2016-01-{day + 1:02}", "2015-16", topic, general
    )


def corpus(each=30):
    draw = random.Random(0)
    speeches = [speech_on(topic, number, day=number % 10) for topic in WORDS for number in range(each)]
    contents = []
    for speech in speeches:
        own = draw.choices(WORDS[speech.topic].split(), k=6)
        text = " ".join(own + draw.choices(COMMON.split(), k=8))
        contents.append(Content(text, {word.title(): own.count(word) for word in own}))
    return speeches, contents
