/** The baseline: a pixel at a time, as the specification words it. It shares only parsing, layout and scripts. */
import type { Layer } from '../../src/landscape/render/layout';
import type { Scene } from '../../src/landscape/render/scene';

const { imul } = Math;
const div = (a: number, b: number) => (a / b) | 0;
const rem = (a: number, b: number) => (a % b) | 0;
const mod = (a: number, b: number) => ((a % b) + b) % b;
const abs = (a: number) => Math.abs(a) | 0;
const fix = (n: number) => n << 16;
const times = (p: number, q: number) => ((p * q) / 65536) | 0;

function scale(p: number, k: number) {
  const t = p * k + 32768;
  return Math.floor((t - (t < 0 ? 1 : 0)) / 65536) | 0;
}

const S = Int32Array.from({ length: 9001 }, (_, i) =>
  i === 3000 ? 32767 : Math.floor(65536 * Math.sin((i * Math.PI) / 18000)),
);
const T = (i: number) => (i < 9000 ? S[i] : i < 18000 ? S[18000 - i] : i < 27000 ? -S[i - 18000] : -S[36000 - i]) | 0;
const SIN = (p: number) => T(mod(div(100 * p, 65536), 36000));
const COS = (p: number) => T(mod(div(100 * p, 65536) + 9000, 36000));

const noise = ({ seed: s, a }: Layer, p: number, q: number) =>
  rem(div(s ^ (4 * p) ^ (32 * q) ^ ((s >> 16) + 1 + p + 4 * q), 17), (a + 2) | 0) === 0;
const stripe = (L: Layer, t: number) =>
  rem(abs(t | 0), (imul(100, L.bAcross) + 1) | 0) < ((imul(100, L.aAcross) + 1) | 0);
const bozo = (s: number, p: number, q: number) => rem((div(p, 10) + s + div(q, 80)) | 0, 200) - 100;

function mandel(L: Layer, u: number, v: number) {
  const cr = (u / 100 / L.width - 0.5 * (L.zoomX / 100)) * 4;
  const ci = (v / 100 / L.height - 0.5 * (L.zoomY / 100)) * 4;
  for (let n = L.a ? Math.max(10, L.a) : 1000, r = cr, i = ci; n > 0; n--) {
    const next = r * r - i * i + cr;
    i = 2 * r * i + ci;
    r = next;
    if (r * r + i * i > 4) return false;
  }
  return true;
}

function poly({ corners }: Layer, u: number, v: number) {
  const n = corners.length;
  let Ux = 0,
    Uy = 0,
    Lx = 0,
    flat = false,
    crossings = 0,
    k = n;
  for (; k >= 2; k--) {
    const point = corners[k - 1];
    if (!point) continue;
    Lx = Ux = imul(100, point.x);
    Uy = imul(100, point.y);
    if (Uy !== v) break;
  }
  for (let step = 0; step < n; step++) {
    const point = corners[(k + step) % n];
    if (!point) continue;
    const Cx = imul(100, point.x),
      Cy = imul(100, point.y);
    if (Cy === v) {
      if (Cx === u || (flat && Lx < u === u < Cx)) return true;
      flat = true;
    } else {
      if (flat) {
        if (Lx >= u && Uy < v === v < Cy) crossings++;
      } else if (Uy < v === v <= Cy) {
        if (u < Math.min(Ux, Cx)) crossings++;
        else if (u <= Math.max(Ux, Cx)) {
          const z = (div(imul(Cx - Ux, v - Uy), (Cy - Uy) | 0) + Ux) | 0;
          if (u === z) return true;
          if (u < z) crossings++;
        }
      }
      flat = false;
      Ux = Cx;
      Uy = Cy;
    }
    Lx = Cx;
  }
  return crossings % 2 === 1;
}

class Evaluator {
  painter = 0;
  private readonly chains = new Map<Layer, Layer[]>();

  constructor(private readonly scene: Scene) {}

  visit(list: Layer[], x: number, y: number, painting: boolean) {
    let value = false,
      any = false;
    for (let index = 0; index < list.length; index++) {
      const L = list[index];
      const hit = this.hit(L, x, y);
      const operator = index ? list[index - 1].operator : undefined;
      value =
        operator === '&' ? value && hit : operator === '|' ? value || hit : operator === '^' ? value !== hit : hit;
      const active = painting && !L.operator;
      if (active && value && !L.mask) this.painter = L.number;
      if (L.group) value = this.visit(L.children, x, y, active) || value;
      else if (active && value) this.visit(L.children, x, y, true);
      if (!L.operator && value) any = true;
    }
    return any;
  }

  private hit(L: Layer, x: number, y: number): boolean {
    const { zoomX: Zx, zoomY: Zy, seed: s } = L;
    if (!L.loose && !(L.x <= x && x < ((L.x + L.width) | 0) && L.y <= y && y < ((L.y + L.height) | 0))) return false;
    let P = fix(x),
      Q = fix(y);
    for (let power = 10, j = 3; power <= L.turbulence; power *= 10, j += 3) {
      for (let round = 0, sigma = s; round <= L.lambda; round++) {
        for (let d = 131072; d <= 327680; d += 98304) {
          P = (P + div(SIN(times(div((div(P, 7) + div(fix(sigma), Zx) + Q) | 0, j) + d, 3754936)) * j, 2)) | 0;
          Q = (Q + div(COS(times(div((div(Q, 7) + div(fix(sigma), Zy) + P) | 0, j) - d, 3754936)) * j, 2)) | 0;
        }
        sigma = (imul(imul(8, s), sigma) + 17509) & 65535;
      }
    }
    if (L.rotate) {
      const c = COS(fix(L.rotate)),
        n = SIN(fix(L.rotate)),
        old = P;
      P = (times(P, c) - times(Q, n)) | 0;
      Q = (times(Q, c) + times(old, n)) | 0;
    }
    const plain = !L.turbulence && !L.rotate;
    const u = ((plain ? imul(x, Zx) : scale(P, Zx)) - imul(L.offsetX, Zx)) | 0;
    const v = ((plain ? imul(y, Zy) : scale(Q, Zy)) - imul(L.offsetY, Zy)) | 0;
    if (
      L.loose &&
      !(imul(L.x, Zx) <= u && u < imul(L.x + L.width, Zx) && imul(L.y, Zy) <= v && v < imul(L.y + L.height, Zy))
    )
      return L.invert;
    return this.algorithm(L, u, v) !== L.invert;
  }

  private algorithm(L: Layer, u: number, v: number): boolean {
    const { seed: s, a: A } = L;
    switch (L.algorithm) {
      case 'solid':
        return true;
      case 'random':
        return noise(L, u, v);
      case 'rndchecker':
        return noise(L, div(u, 1000), div(v, 1000));
      case 'checker':
        return rem(div(u, 1000), 2) === rem(div(v, 1000), 2);
      case 'bozo':
        return abs(bozo(s, u, v) * bozo(s, v, u)) > div(imul(10000, A + 10), 50);
      case 'sin':
        return v > scale(1000 * (SIN(fix(div(u, 100) * 10)) + 65536), 1);
      case 'lines':
        return stripe(L, u + rem(s, 4738));
      case 'boxes':
        return stripe(L, u + rem(s, 4738)) && stripe(L, v + div(s, 4738));
      case 'rndall':
        return rem(s, 100) < A;
      case 'gradient':
        return (Math.abs(2531011 * (u ^ (3 * v))) % 214013) % 100 > div(u, L.width);
      case 'mandel':
        return mandel(L, u, v);
      case 'poly':
        return poly(L, u, v);
      case 'border':
        return L.parent !== undefined && this.border(L, L.parent, div(u, L.zoomX), div(v, L.zoomY));
      case 'script':
        return Boolean(this.scene.script?.entry(`ScriptAlgo${L.node.name ?? ''}`)?.([u, v, A, L.b]));
    }
  }

  private border(L: Layer, parent: Layer, x0: number, y0: number) {
    const chain = this.chainOf(parent);
    for (let x = (x0 - L.aAcross) | 0; x <= ((x0 + L.aAcross) | 0); x++) if (this.isGap(chain, x, y0)) return true;
    for (let y = (y0 - L.bDown) | 0; y <= ((y0 + L.bDown) | 0); y++) if (this.isGap(chain, x0, y)) return true;
    return false;
  }

  private isGap(chain: Layer[], x: number, y: number) {
    const { width, height } = this.scene.size;
    return x >= 0 && y >= 0 && x < width && y < height && !this.visit(chain, x, y, false);
  }

  private chainOf(L: Layer) {
    if (!this.chains.has(L)) {
      const overlays = [...(L.parent?.children ?? [])];
      const siblings = L.parent?.corners.map((point) => (point ? undefined : overlays.shift())) ?? [];
      const chain = [L];
      for (let index = siblings.indexOf(L) - 1; siblings[index]?.operator; index--) chain.unshift(siblings[index]!);
      this.chains.set(L, chain);
    }
    return this.chains.get(L)!;
  }
}

export function plainPainters(scene: Scene) {
  const { width, height } = scene.size;
  const painters = new Uint32Array(width * height);
  const evaluator = new Evaluator(scene);
  const map = [scene.layers[0]];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      evaluator.painter = 0;
      evaluator.visit(map, x, y, true);
      painters[y * width + x] = evaluator.painter;
    }
  }
  return painters;
}
