import asyncio

from movekeeper.runtime.patience import Patience


def test_every_wait_ends_when_its_time_is_up_and_the_task_goes_on():
    async def waits():
        patience, never = Patience(0.02), asyncio.Event()

        async def is_done_after(delay, work):
            await asyncio.sleep(delay)
            task = asyncio.create_task(work)
            await patience.wait_for(task)
            return task.done()

        async with asyncio.timeout(30):
            return await asyncio.gather(
                is_done_after(0, never.wait()),
                is_done_after(0.01, never.wait()),
                is_done_after(0.1, never.wait()),
            )

    assert asyncio.run(waits()) == [False, False, False]


def test_a_wait_ends_with_its_task():
    async def wait():
        task = asyncio.create_task(asyncio.sleep(0, "stored"))
        async with asyncio.timeout(30):
            await Patience(3600).wait_for(task)
        return task.result()

    assert asyncio.run(wait()) == "stored"
