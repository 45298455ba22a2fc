from hypothesis import given
from hypothesis import strategies as st

from wordle.engine.search.set_index import SetIndex
from wordle.engine.words.bits import members

sets = st.sets(st.integers(0, 11), min_size=1)


@given(st.lists(st.tuples(sets, st.floats(0, 1)), min_size=1), sets)
def test_sets_of_any_weight_may_come_in_any_order(kept, new):
    def weight(words):
        return sum(2**word for word in words)

    index, overfills = SetIndex(), []
    for words, share in kept:
        room = int(share * weight(words))
        index.add(words, weight(words), room)
        overfills.append(weight(words & new) - room)
    fill = index.fill({2**word: index.holding([word]) for word in new})
    assert list(members(index.overfilled(fill))) == [i for i, by in enumerate(overfills) if by > 0]
    assert index.most_overfilled(fill, (1 << len(kept)) - 1)[0] == max(overfills)
