from retro.machine.scheduler import Scheduler, Stage, ticks


def run(scheduler, count):
    for _ in range(count):
        for stage in Stage:
            scheduler.run(stage)
        scheduler.now += 1


def test_tasks_run_by_stage_then_by_age_with_the_engine_last():
    scheduler, order = Scheduler(), []

    async def note(name):
        order.append(name)

    scheduler.spawn(note("engine"), Stage.ENGINE)
    scheduler.spawn(note("screen"), Stage.SCREEN)
    scheduler.spawn(note("first"))
    scheduler.spawn(note("second"))
    run(scheduler, 1)
    assert order == ["first", "second", "screen", "engine"]


def test_a_task_sleeps_its_ticks_and_gives_its_result_to_one_that_awaits_it():
    scheduler, seen = Scheduler(), []

    async def sleeper():
        await ticks(5)
        return scheduler.now

    async def waiter(task):
        seen.append(await task)

    scheduler.spawn(waiter(scheduler.spawn(sleeper())))
    run(scheduler, 10)
    assert seen == [5]


def test_cancelling_runs_finally_blocks_even_from_inside_the_task():
    scheduler, log = Scheduler(), []

    async def quitter():
        try:
            task.cancel()
            await ticks()
            log.append("went on")
        finally:
            log.append("tidied")

    task = scheduler.spawn(quitter())
    run(scheduler, 3)
    assert log == ["tidied"]
