// The ways into the day's cases and the recognition drill, for Learn and Practice.
import { CalendarCheck, Eye } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Schedule } from '../../app/memory/schedule.ts';
import { MEMORY_TEXT } from '../../text/en/memory.ts';
import { useApp, useText } from '../page.ts';
import { Button } from '../ui/controls/Button.tsx';
import { Tile } from '../ui/controls/Tile.tsx';

export function useDailyCounts(schedule: Schedule): string {
  const { due, again, fresh } = schedule.daily.value;
  useEffect(() => schedule.checkDay(), [schedule]);
  return useText(MEMORY_TEXT).counts(due.length + again.length, fresh.length);
}

export function DailyTile({ schedule }: { schedule: Schedule }): JSX.Element {
  const { navigation } = useApp();
  const words = [useText(MEMORY_TEXT).today, useDailyCounts(schedule)];
  useEffect(() => void schedule.refresh(), [schedule]);
  return (
    <Tile words={words} onClick={() => navigation.go('practice', { page: 'today' })}>
      <CalendarCheck />
    </Tile>
  );
}

export function DailyButton({ schedule }: { schedule: Schedule }): JSX.Element {
  const { navigation } = useApp();
  return (
    <Button icon={CalendarCheck} onClick={() => navigation.go('practice', { page: 'today' })}>
      {useText(MEMORY_TEXT).today} <span class="small muted">{useDailyCounts(schedule)}</span>
    </Button>
  );
}

export function RecognitionTile(): JSX.Element {
  const { navigation } = useApp();
  return (
    <Tile
      words={useText(MEMORY_TEXT).recognise}
      onClick={() => navigation.go('practice', { page: 'recognise' })}
    >
      <Eye />
    </Tile>
  );
}

export function RecognitionButton(): JSX.Element {
  const { navigation } = useApp();
  return (
    <Button icon={Eye} onClick={() => navigation.go('practice', { page: 'recognise' })}>
      {useText(MEMORY_TEXT).recognise[0]}
    </Button>
  );
}
