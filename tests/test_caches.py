from numbersleuth.caches import SharedCache


def test_a_cache_forgets_what_was_used_longest_ago():
    recent = SharedCache(most=5)
    recent.put("old", 1, weight=2)
    recent.put("older", 2, weight=2)
    recent.put("old", 3, weight=2)
    recent.put("new", 4, weight=2)
    assert [recent.get(key) for key in ("older", "old", "new")] == [None, 3, 4]


def test_what_is_too_heavy_to_keep_displaces_nothing():
    cache = SharedCache(most=5)
    cache.put("light", 1)
    cache.put("heavy", 2, weight=6)
    assert (cache.get("light"), cache.get("heavy")) == (1, None)
