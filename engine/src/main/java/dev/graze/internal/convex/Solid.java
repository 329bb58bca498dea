package dev.graze.internal.convex;

import dev.graze.internal.grid.EditLog;
import dev.graze.internal.hull.Polytope;
import dev.graze.internal.store.BodyTable;
import dev.graze.internal.store.Kind;
import dev.graze.internal.store.Outline;
import dev.graze.internal.support.Argument;
import dev.graze.internal.support.Basis;
import dev.graze.internal.support.Checks;
import dev.graze.internal.support.Vec3;
import dev.graze.shape.Hull;
import dev.graze.shape.Shape;
import dev.graze.shape.Voxels;
import java.util.Objects;
import org.joml.Quaternionfc;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * A shape, or a piece of one, with a pose. It is reused, and its position is relative to some point
 * nearby. A convex solid is a <em>core</em>, swept by a ball whose radius is its {@link #rounding}.
 */
public final class Solid {
  /** How much of a cylinder's or cone's direction must be sideways for a rim point to be picked. */
  private static final double MIN_SQUARED_SIDEWAYS = 1e-200;

  /** Covers what a body's local bounds lost when they were stored as floats. */
  private static final double STORED_ROUNDING = 1e-7;

  public byte kind;

  /** The number of the triangle or child that this is, and 0 for a whole shape. */
  public int part;

  /** For a block's box: a bit for each face that lies against a solid neighbour. */
  public int hiddenFaces;

  /** For a triangle that a search found: whether the core searched about is wholly past an edge. */
  public boolean isBeside;

  /** For a height field or voxels: how many of the edits in its {@link EditLog} are to be seen. */
  public long edits;

  public final Vec3 position = new Vec3();
  public final Basis basis = new Basis();

  /** The core's local bounding box. */
  public final Vec3 centre = new Vec3();

  public final Vec3 half = new Vec3();
  public double rounding;

  /** About the bounding radius, or for voxels that of a block. Tolerances are relative to it. */
  public double size;

  /** A triangle's corners, already turned, relative to {@link #position}. */
  public final Vec3 a = new Vec3();

  public final Vec3 b = new Vec3();
  public final Vec3 c = new Vec3();

  /** A frustum's eight corners. */
  public final double[] corners = new double[24];

  private final Outline outline = new Outline();
  private final HullSupport hullSupport = new HullSupport();

  /** Set only for kinds that need it, since storing a reference is slow. */
  private @Nullable Shape shape;

  public Shape shape() {
    return Objects.requireNonNull(shape);
  }

  /** Becomes a body, at the origin. */
  public void load(BodyTable bodies, int index) {
    byte stored = bodies.kinds[index];
    // Everything is loaded before the first jump, so that the cache misses overlap.
    half.load(bodies.sizes, 3 * index);
    basis.load(bodies.rotations, 4 * index);
    centre.set(0, 0, 0);
    if (!Kind.isPrimitive(stored)) {
      shape = bodies.shape(index);
      edits = bodies.edits(index);
      bodies.localCentre(index, centre);
      double rounded = STORED_ROUNDING * (centre.taxicabLength() + half.taxicabLength());
      half.set(half.x + rounded, half.y + rounded, half.z + rounded);
    }
    finish(stored);
    position.set(0, 0, 0);
  }

  /** Takes a shape, and leaves the pose to the caller. */
  public void setShape(Shape given) {
    outline.set(given);
    if (!Kind.isPrimitive(outline.kind)) {
      shape = given;
      edits = EditLog.PRESENT;
    }
    half.set(outline.sizes);
    centre.set(outline.centre);
    finish(outline.kind);
  }

  /** Becomes a copy of a convex piece. */
  public void set(Solid piece) {
    if (piece.kind == Kind.TRIANGLE) {
      a.set(piece.a);
      b.set(piece.b);
      c.set(piece.c);
    } else {
      basis.set(piece.basis);
      centre.set(piece.centre);
      half.set(piece.half);
      if (piece.kind == Kind.HULL) {
        shape = piece.shape;
      } else if (piece.kind == Kind.FRUSTUM) {
        System.arraycopy(piece.corners, 0, corners, 0, corners.length);
      }
    }
    position.set(piece.position);
    kind = piece.kind;
    part = piece.part;
    hiddenFaces = piece.hiddenFaces;
    rounding = piece.rounding;
    size = piece.size;
  }

  /** Checks a caller's posed shape and takes it, except that the position goes elsewhere. */
  public void setChecked(Shape given, Vector3dc at, Quaternionfc rotation, Vec3 atOut) {
    Checks.present(Argument.SHAPE, given);
    Checks.point(Argument.POSITION, at);
    Checks.rotation(Argument.ROTATION, rotation);
    setShape(given);
    basis.set(rotation);
    atOut.set(at);
  }

  /** Becomes a box, or with no extent a point, and leaves the pose to the caller. */
  public void setBox(double halfX, double halfY, double halfZ) {
    half.set(halfX, halfY, halfZ);
    centre.set(0, 0, 0);
    finish(halfX + halfY + halfZ == 0 ? Kind.SPHERE : Kind.BOX);
  }

  /** Becomes the triangle whose corners have been set. */
  public void setTriangle(int number) {
    kind = Kind.TRIANGLE;
    part = number;
    isBeside = false;
    hiddenFaces = 0;
    rounding = 0;
    position.set(0, 0, 0);
    size =
        (Math.abs(b.x - a.x)
                + Math.abs(b.y - a.y)
                + Math.abs(b.z - a.z)
                + Math.abs(c.x - a.x)
                + Math.abs(c.y - a.y)
                + Math.abs(c.z - a.z))
            * (1.0 / 6);
  }

  /** Becomes the frustum whose corners have been set. */
  public void setFrustum() {
    centre.set(0, 0, 0);
    for (int at = 0; at < corners.length; at += 3) {
      a.load(corners, at);
      centre.addScaled(a, 3.0 / corners.length);
    }
    half.set(0, 0, 0);
    for (int at = 0; at < corners.length; at += 3) {
      a.load(corners, at);
      a.setDifference(a, centre);
      half.set(
          Math.max(half.x, Math.abs(a.x)),
          Math.max(half.y, Math.abs(a.y)),
          Math.max(half.z, Math.abs(a.z)));
    }
    basis.setIdentity();
    finish(Kind.FRUSTUM);
  }

  private void finish(byte newKind) {
    restartSupport();
    kind = newKind;
    part = 0;
    hiddenFaces = 0;
    // 1 for a sphere or a capsule, without a jump that could not be predicted.
    int rounded = (newKind - Kind.BOX) >>> 31;
    rounding = rounded * half.x;
    half.set(half.x - rounding, half.y, half.z - rounding);
    size = newKind == Kind.VOXELS ? ((Voxels) shape()).blockSize() : half.length() + rounding;
  }

  public boolean isPoint() {
    return kind == Kind.SPHERE && rounding == 0;
  }

  Polytope polytope() {
    return ((Hull) shape()).polytope();
  }

  /** Takes a local point to where it is. */
  public void place(double x, double y, double z, Vec3 out) {
    out.set(
        position.x + basis.outerX(x, y, z),
        position.y + basis.outerY(x, y, z),
        position.z + basis.outerZ(x, y, z));
  }

  /** Finds a point in the core of a convex solid, well away from its surface if there is one. */
  public void inner(Vec3 out) {
    if (kind == Kind.TRIANGLE) {
      out.set((a.x + b.x + c.x) / 3, (a.y + b.y + c.y) / 3, (a.z + b.z + c.z) / 3);
      out.add(position);
    } else if (kind == Kind.HULL) {
      Vec3 mean = polytope().inner;
      place(mean.x, mean.y, mean.z, out);
    } else {
      out.setAlong(position, centre, 1);
    }
  }

  /** Returns the largest product of a direction with a point of the core's box, from its centre. */
  public double reach(double x, double y, double z) {
    double along = Math.abs(basis.localY(x, y, z)) * half.y;
    return Kind.isRounded(kind)
        ? along
        : along
            + Math.abs(basis.localX(x, y, z)) * half.x
            + Math.abs(basis.localZ(x, y, z)) * half.z;
  }

  /** Finds the point of a convex solid's core that is farthest along a multiple of a direction. */
  public void support(Vec3 direction, double sign, Vec3 out) {
    double outerX = sign * direction.x;
    double outerY = sign * direction.y;
    double outerZ = sign * direction.z;
    if (kind == Kind.TRIANGLE) {
      supportOfTriangle(outerX, outerY, outerZ, out);
      return;
    }
    double y = basis.localY(outerX, outerY, outerZ);
    if (Kind.isRounded(kind)) {
      place(0, Math.copySign(half.y, y), 0, out);
      return;
    }
    double x = basis.localX(outerX, outerY, outerZ);
    double z = basis.localZ(outerX, outerY, outerZ);
    if (kind == Kind.BOX) {
      place(Math.copySign(half.x, x), Math.copySign(half.y, y), Math.copySign(half.z, z), out);
    } else if (kind <= Kind.CONE) {
      double squared = x * x + z * z + MIN_SQUARED_SIDEWAYS;
      double sideways = Math.sqrt(squared);
      // A cone's apex is farthest if it rises more than the rim sticks out.
      double rise = kind == Kind.CONE ? 2 * half.y * y - half.x * sideways : y;
      double top = Math.copySign(0.5, rise);
      // The division need not wait for the root.
      double scale = (kind == Kind.CONE ? 0.5 - top : 1) * (half.x / squared) * sideways;
      place(x * scale, 2 * top * half.y, z * scale, out);
    } else {
      out.set(x, y, z);
      if (kind == Kind.HULL) {
        out.load(polytope().vertices, 3 * hullVertex(out));
      } else {
        supportOfFrustum(out);
      }
      place(out.x, out.y, out.z, out);
    }
  }

  private void supportOfTriangle(double x, double y, double z, Vec3 out) {
    double alongA = a.x * x + a.y * y + a.z * z;
    double alongB = b.x * x + b.y * y + b.z * z;
    double alongC = c.x * x + c.y * y + c.z * z;
    out.setAlong(position, alongA >= alongB && alongA >= alongC ? a : alongB >= alongC ? b : c, 1);
  }

  /** Returns the number of a hull's farthest vertex along a local direction. */
  int hullVertex(Vec3 local) {
    return hullSupport.farthest(polytope(), local, centre, size);
  }

  /** Forgets earlier searches, so that a result cannot depend on what was asked before. */
  public void restartSupport() {
    hullSupport.restart();
  }

  private void supportOfFrustum(Vec3 local) {
    int best = 0;
    for (int at = 3; at < corners.length; at += 3) {
      best = local.dot(corners, at) > local.dot(corners, best) ? at : best;
    }
    local.load(corners, best);
  }

  /** Finds the centre and half extents of a box around the core, in another solid's local axes. */
  public void boundIn(Solid frame, Vec3 boxCentre, Vec3 boxHalf) {
    if (kind == Kind.TRIANGLE) {
      frame.basis.toLocal(a, boxCentre);
      frame.basis.toLocal(b, boxHalf);
      // A triangle has no other use for its local box.
      frame.basis.toLocal(c, half);
      span(boxCentre, boxHalf, half, boxCentre, boxHalf);
      frame.basis.toOuter(boxCentre, boxCentre);
      boxCentre.add(position);
    } else {
      place(centre.x, centre.y, centre.z, boxCentre);
      basis.boundIn(frame.basis, half, boxHalf);
    }
    boxCentre.setDifference(boxCentre, frame.position);
    frame.basis.toLocal(boxCentre, boxCentre);
  }

  /** Finds the centre and half extents of a box around a convex solid, along the outer axes. */
  public void bound(Vec3 boxCentre, Vec3 boxHalf) {
    if (kind == Kind.TRIANGLE) {
      span(a, b, c, boxCentre, boxHalf);
      boxCentre.add(position);
    } else {
      place(centre.x, centre.y, centre.z, boxCentre);
      basis.boundOuter(half, boxHalf);
      boxHalf.set(boxHalf.x + rounding, boxHalf.y + rounding, boxHalf.z + rounding);
    }
  }

  /** The results may be among the three points. */
  private static void span(Vec3 p, Vec3 q, Vec3 r, Vec3 boxCentre, Vec3 boxHalf) {
    double lowX = Math.min(p.x, Math.min(q.x, r.x));
    double lowY = Math.min(p.y, Math.min(q.y, r.y));
    double lowZ = Math.min(p.z, Math.min(q.z, r.z));
    boxHalf.set(
        (Math.max(p.x, Math.max(q.x, r.x)) - lowX) / 2,
        (Math.max(p.y, Math.max(q.y, r.y)) - lowY) / 2,
        (Math.max(p.z, Math.max(q.z, r.z)) - lowZ) / 2);
    boxCentre.set(lowX + boxHalf.x, lowY + boxHalf.y, lowZ + boxHalf.z);
  }
}
