import type { DailyTask } from '../../engine/game';
import { t } from '../../text/language';

function animalHelp(): string {
  return t(
    "Turtles fade before they dive, and a crocodile shows its teeth before it bites. Keep away from a snake's head, from the otter, and from a home with a crocodile in it.",
  );
}

function laneHelp(): string {
  return t(
    "Dodge the traffic and the snakes' heads, walk round hedges, and ride whatever floats. Turtles fade before they dive, a crocodile shows its teeth, and a signal warns of a train. There is always a way across.",
  );
}

export function classicHelp(): string[] {
  return [
    t(
      'Bring a frog to each of the five homes at the top. Dodge the traffic, then ride logs, turtles and crocodiles over the river. Karl cannot swim.',
    ),
    animalHelp(),
    t(
      'A quick frog scores more, and so does a chain of them. The fly and the pink girl are worth 200 each, and every 10,000 points bring a life.',
    ),
  ];
}

function leapHelp(): string {
  return t(
    'Two flies give the strength for a leap of three rows, over anything. Two arrows mark where Karl would land.',
  );
}

export function endlessHelp(): string[] {
  return [
    t(
      'The lanes go on for ever, and Karl has one life. The screen creeps up ever faster, and the heron takes a frog who falls behind.',
    ),
    laneHelp(),
    t(
      'A new row scores 10 and a fly 60, times your streak. Every six rows raise the streak, up to x8. It drops a step after a second without a new row or a fly, and from x6 sooner. Every 40 rows comes a landmark, which scores 200 times the streak.',
    ),
    leapHelp(),
  ];
}

export function taskHelp({ twist }: DailyTask, isEndless: boolean): string[] {
  if (!isEndless) {
    const loss = t('A lost frog costs only time: the next one sets out from the start.');
    return twist === 'swapped' ? [loss] : [animalHelp(), loss];
  }
  if (twist === 'long-legs')
    return [
      laneHelp(),
      t(
        'No heron comes. After a lost frog Karl starts again from the last strip of grass, until all his frogs are gone.',
      ),
    ];
  const loss = t('No heron comes, and a lost frog costs only time: Karl starts again from the last strip of grass.');
  return [laneHelp(), leapHelp(), loss];
}
