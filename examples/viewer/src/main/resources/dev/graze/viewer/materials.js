// The colours, and the one shader that draws everything.
import { Color, DoubleSide, FrontSide, LinearSRGBColorSpace, ShaderMaterial } from 'three';

export const LAYER = { solids: 0, sensors: 1, marks: 2 };

/** The shader shades these as they are, with no conversion. */
const tone = (css, label) => ({ css, label, colour: new Color().setStyle(css, LinearSRGBColorSpace) });
export const TONE = {
  free: tone('#7fb0e6', 'Free'),
  touching: tone('#ff9a5e', 'In contact'),
  crowded: tone('#c9407c', '50 contacts or more'),
  static: tone('#8793a6', 'Static'),
  staticTouching: tone('#7fa391', 'Static, in contact'),
  sensor: tone('#5eead4', 'Sensor'),
  sensorTouching: tone('#f9a8d4', 'Sensor, in contact'),
  selected: tone('#ffe066', 'Selected'),
  partner: tone('#b98cff', 'Touches the selected'),
  mark: tone('#ffffff'),
  selectedMark: tone('#8ff7ff'),
  box: tone('#a9c4e8'),
};

/** The tone for each count of contacts from 1 on. It shades evenly toward the crowded one. */
export const TOUCHING = Array.from({ length: 49 }, (_, i) => ({
  colour: TONE.touching.colour.clone().lerp(TONE.crowded.colour, i / 49),
}));

export const shared = {
  isPicking: { value: false },
  focalLength: { value: 1 },
  pixelRatio: { value: 1 },
  focusDistance: { value: 1 },
};

const VARYINGS = `
  varying vec3 vLocal, vView, vNormal;
  flat varying vec3 vColour;
  flat varying int vBody;`;

const vertexShader = `${VARYINGS}
  attribute vec3 offset, scale, colour;
  attribute vec4 rotation;
  attribute float stretch, body;
  uniform float focalLength, pixelRatio;

  vec3 turn(vec3 v) {
    return v + 2.0 * cross(rotation.xyz, cross(rotation.xyz, v) + rotation.w * v);
  }

  void main() {
    vec3 local = position * scale;
    #ifdef SMOOTH
      local.y += sign(position.y) * stretch;
    #endif
    vLocal = position;
    vView = (modelViewMatrix * vec4(offset + turn(local), 1.0)).xyz;
    vColour = colour;
    vBody = int(body);
    #ifdef SMOOTH
      vNormal = normalMatrix * turn(normalize(normal / scale));
    #endif
    float nearer = 1.0;
    float pixels = scale.x * focalLength / length(vView);
    #ifdef MARK
      // A contact lies inside its bodies. Its stretch lifts it out along the line of sight.
      nearer = max(0.1, 1.0 - stretch / length(vView));
      gl_PointSize = pixelRatio * clamp(0.25 * pixels, 2.0, 8.0);
    #else
      gl_PointSize = pixelRatio * max(2.0 * pixels, 3.0);
    #endif
    gl_Position = projectionMatrix * vec4(nearer * vView, 1.0);
  }`;

const fragmentShader = `${VARYINGS}
  uniform bool isPicking;
  uniform float focusDistance, opacity;
  const vec3 HAZE = vec3(0.082, 0.106, 0.157);

  // How much of a pixel the lines at whole coordinates cover. They fade before they crowd.
  float ruling(vec3 at, vec3 axes) {
    vec3 pixel = max(fwidth(at), 1e-7);
    vec3 line = 1.0 - min(abs(at - round(at)) / pixel / 1.1, 1.0);
    line *= axes * (1.0 - smoothstep(0.1, 0.4, pixel));
    return max(line.x, max(line.y, line.z));
  }

  vec3 shade() {
    #if defined(SMOOTH)
      vec3 normal = normalize(vNormal);
    #elif defined(DOT)
      vec2 across = vec2(2.0, -2.0) * (gl_PointCoord - 0.5);
      if (length(across) > 1.0) discard;
      vec3 normal = vec3(across, sqrt(max(0.0, 1.0 - dot(across, across))));
    #else
      vec3 normal = normalize(cross(dFdx(vView / focusDistance), dFdy(vView / focusDistance)));
    #endif
    const vec3 LIGHT = normalize(vec3(-0.5, 0.75, 0.45));
    float sky = 0.5 + 0.5 * dot(normal, viewMatrix[1].xyz);
    float light = 0.36 + 0.2 * sky + 0.45 * max(dot(normal, LIGHT), 0.0) + 0.14 * abs(normal.z);
    // A slight difference between bodies tells flush neighbours apart.
    vec3 lit = vColour * light * (0.92 + 0.12 * fract(float(vBody % 1024) * 0.618));
    #ifdef SMOOTH
      lit += 0.14 * pow(max(dot(normal, normalize(LIGHT - normalize(vView))), 0.0), 40.0);
    #endif
    #if defined(BOX) || defined(BLOCKS)
      vec3 alongFace = step(abs(normalize(cross(dFdx(vLocal), dFdy(vLocal)))), vec3(0.5));
    #endif
    #if defined(BOX)
      lit *= 1.0 - 0.4 * ruling(0.5 * vLocal + 0.5, alongFace);
    #elif defined(BLOCKS)
      lit *= 1.0 - 0.3 * ruling(vLocal, alongFace);
    #elif defined(CELLS)
      lit *= 1.0 - 0.2 * ruling(vLocal, vec3(1.0, 0.0, 1.0));
    #endif
    return lit;
  }

  void main() {
    if (isPicking) {
      gl_FragColor = vec4(vec3((ivec3(vBody + 1) >> ivec3(0, 8, 16)) & 255) / 255.0, 1.0);
      return;
    }
    #ifdef UNLIT
      vec3 colour = vColour;
    #else
      vec3 colour = shade();
    #endif
    #ifdef DISC
      float fromCentre = 2.0 * length(gl_PointCoord - 0.5);
      if (fromCentre > 1.0) discard;
      colour *= 1.0 - 0.7 * smoothstep(0.65, 0.95, fromCentre);
    #endif
    float haze = 0.55 * smoothstep(0.9, 1.7, length(vView) / focusDistance);
    gl_FragColor = vec4(mix(colour, HAZE, haze), opacity);
  }`;

/** Returns a material with some of the shader's features on. */
export function material(features, { opacity = 1, twoSided = false, onTop = false } = {}) {
  return new ShaderMaterial({
    vertexShader,
    fragmentShader,
    defines: Object.fromEntries(features.map(feature => [feature, ''])),
    uniforms: { ...shared, opacity: { value: opacity } },
    side: twoSided ? DoubleSide : FrontSide,
    transparent: opacity < 1 || onTop,
    depthWrite: opacity === 1,
    depthTest: !onTop,
    userData: { order: onTop ? 1 + opacity : 0 },
  });
}
