"""Shows that a shortcut ran."""


def results_of(monkeypatch, owner, name):
    """A list that gains the result of each call of a method or function."""
    method, results = getattr(owner, name), []

    def recorded(*arguments):
        results.append(method(*arguments))
        return results[-1]

    monkeypatch.setattr(owner, name, recorded)
    return results
