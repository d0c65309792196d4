"""An order-preserving parallel map with bounded memory."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor


def map_ordered[Item, Result](
    function: Callable[[Item], Result], items: Iterable[Item], worker_count: int
) -> Iterator[Result]:
    """Yield `function(item)` in input order, with at most `2 * worker_count + 1` items pending.

    `Executor.map(buffersize=)` does the same, but needs Python 3.14, and the Pi runs 3.13.
    """
    pending: deque[Future[Result]] = deque()
    with ThreadPoolExecutor(worker_count) as executor:
        for item in items:
            pending.append(executor.submit(function, item))
            if len(pending) > 2 * worker_count:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
