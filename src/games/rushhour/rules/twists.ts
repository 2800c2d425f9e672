import { below, createRandom, scramble } from '../../../core/random';
import type { Setup } from '../../../engine/game';
import type { Sound } from '../../../engine/sounds';
import type { Network } from './network';
import { TWIST_IDS, type Car, type Task, type Traffic } from './state';

// Cars come at a fixed pace, so each twist counts something that good play brings sooner.

/** So many cars that stand at one crossing's red lights make a full queue. */
export const FULL_QUEUE = 5;
/** The goal of a detour moves on after so many cars. */
export const CARS_PER_GOAL = 5;

/** In a regatta, a boat sets out once so many cars have crossed the bridge. */
export const CARS_PER_BOAT = 4;

export function turnsOnRed({ task }: Traffic): boolean {
  return task?.twist === 'detour';
}

export function skipsAmber({ task }: Traffic): boolean {
  return task?.twist === 'non-stop' || task?.twist === 'detour';
}

/** In a detour, one stream of cars would decide by luck how soon a goal is filled. */
export function hasRushHours({ task }: Traffic): boolean {
  return task?.twist !== 'detour';
}

export function boatsWaitForCars({ task }: Traffic): boolean {
  return task?.twist === 'regatta';
}

/** The cars that count towards the next boat. */
export function carsOverBridge({ task }: Traffic): number {
  return Math.min(CARS_PER_BOAT, task?.crossed ?? 0);
}

export function countCarOnBridge(traffic: Traffic): void {
  if (boatsWaitForCars(traffic)) traffic.task!.crossed = carsOverBridge(traffic) + 1;
}

export function hasChanceUrgency({ task }: Traffic): boolean {
  return task?.twist !== 'ambulance';
}

/** In a detour, the light alone decides where a car goes. */
export function detourHeading(heading: number, greenAxis: number): number {
  return heading % 2 === greenAxis ? heading : (heading + 3) % 4;
}

function exitsOf({ lanes }: Network): number[] {
  return [...lanes.keys()].filter((lane) => lanes[lane].crossing === undefined);
}

/** Marks another of these lanes. */
function moveMark(task: Task, lanes: number[]): void {
  const others = lanes.filter((lane) => lane !== task.lane);
  task.lane = others[below(task.random, others.length)] ?? task.lane;
}

/** Where the cursor starts, and the light is green. The first ambulance comes in there, before anyone has looked round. */
function easyEntries({ network, lights }: Traffic): number[] {
  const easy = network.entries.filter((lane) => {
    const { crossing, lastHeading } = network.lanes[lane];
    return crossing === 0 && lights[crossing].axis === lastHeading % 2;
  });
  return easy.length ? easy : network.entries;
}

function callAmbulance({ network, waiting }: Traffic, task: Task, entries = network.entries): void {
  delete task.ambulance;
  moveMark(task, entries);
  waiting[network.entries.indexOf(task.lane!)]++;
}

export function beginTask(traffic: Traffic, { daily, seed }: Setup): void {
  const twist = TWIST_IDS.find((id) => id === daily?.twist);
  if (!twist) return;
  const task: Task = { twist, done: 0, random: createRandom(scramble(seed)) };
  traffic.task = task;
  if (twist === 'ambulance') callAmbulance(traffic, task, easyEntries(traffic));
  if (twist === 'detour') moveMark(task, exitsOf(traffic.network));
}

function count(task: Task, amount: number, sounds: Sound[]): void {
  task.done += amount;
  if (amount) sounds.push('pickup');
}

export function ambulanceIn({ cars, task }: Traffic): Car | undefined {
  return cars.find(({ id }) => id === task?.ambulance);
}

/** It drives straight on, and is through once no light is ahead of it. A stop makes it too late to count. */
function runAmbulance(traffic: Traffic, task: Task, sounds: Sound[]): void {
  const { lanes } = traffic.network;
  const hasJustEntered = ({ lane, route, waited }: Car): boolean =>
    lane === task.lane && route.length === lanes[lane].cells.length && !waited;
  task.ambulance ??= traffic.cars.find(hasJustEntered)?.id;
  const car = ambulanceIn(traffic);
  if (!car) return;
  const { crossing, lastHeading } = lanes[car.lane];
  // Long enough to keep its siren on until it is out of town.
  car.urgency = 2 * car.route.length + 2;
  if (crossing === undefined) {
    count(task, Number(!car.hasStopped), sounds);
    callAmbulance(traffic, task);
  } else if (traffic.network.crossings[crossing].outs[lastHeading] !== null) car.onward = lastHeading;
}

/** A car counts as it turns into the street, since the street's end may be out of sight. */
function runDetour({ cars, network }: Traffic, task: Task, sounds: Sound[]): void {
  const { cells } = network.lanes[task.lane!];
  if (!cars.some(({ route, waited }) => route[0] === cells[0] && !waited)) return;
  count(task, 1, sounds);
  if (task.done % CARS_PER_GOAL) return;
  moveMark(task, exitsOf(network));
  sounds.push('bell');
}

/** One beat, in which these cars have left the town and so many boats have passed a bridge in time. */
export function runTask(traffic: Traffic, left: Car[], boats: number, sounds: Sound[]): void {
  const { task } = traffic;
  if (task?.twist === 'ambulance') runAmbulance(traffic, task, sounds);
  if (task?.twist === 'detour') runDetour(traffic, task, sounds);
  if (task?.twist === 'regatta') task.done += boats;
  if (task?.twist === 'non-stop') task.done += left.filter(({ hasStopped }) => !hasStopped).length;
}

/** The cars that stand at a crossing's red lights. Each counts there only once, so switching to and fro earns nothing. */
export function queueAt({ cars, network, lights }: Traffic, at: number): Car[] {
  return cars.filter(({ lane, waited, countedIn }) => {
    const { crossing, lastHeading } = network.lanes[lane];
    return crossing === at && lastHeading % 2 !== lights[at].axis && waited > 0 && countedIn !== lane;
  });
}

/** Just before a player switches this crossing. */
export function countQueue(traffic: Traffic, at: number, sounds: Sound[]): void {
  if (traffic.task?.twist !== 'red-wave') return;
  const queue = queueAt(traffic, at);
  if (queue.length < FULL_QUEUE) return;
  for (const car of queue) car.countedIn = car.lane;
  count(traffic.task, 1, sounds);
}
