package dev.graze.internal.pieces;

import dev.graze.internal.convex.Solid;
import dev.graze.internal.store.Kind;
import dev.graze.internal.support.Vec3;
import dev.graze.internal.tree.TreeWalk;
import dev.graze.shape.Compound;
import org.jspecify.annotations.Nullable;

/** Lists the convex pieces of a solid that may come near another solid, or lie in its path. */
public final class Pieces {
  private final LocalProbe probe = new LocalProbe();
  private final TriangleSieve sieve = new TriangleSieve();
  private final MeshPieces meshes = new MeshPieces(probe, sieve);
  private final FieldPieces fields = new FieldPieces(probe, sieve);

  /** Made when first needed, since it is large. */
  private @Nullable VoxelPieces blocks;

  /** The child of a compound that is being listed, and its own pieces, made when first needed. */
  private final Solid child = new Solid();

  private @Nullable Pieces inner;
  private final Vec3 spare = new Vec3();
  private int childNumber;
  private boolean done;

  /** Starts on the pieces of a whole that may be in a search's region about another solid. */
  public void begin(Solid whole, Solid other, Search search) {
    done = false;
    childNumber = -1;
    switch (whole.kind) {
      case Kind.MESH -> meshes.begin(whole, other, search);
      case Kind.HEIGHT_FIELD -> fields.begin(whole, other, search);
      case Kind.VOXELS -> blocks().begin(whole, other, search);
      case Kind.COMPOUND -> {
        probe.aim(whole, other, search);
        probe.begin(((Compound) whole.shape()).tree(), whole, other, search);
      }
      default -> {}
    }
  }

  /** Returns the next piece, or null. It takes the arguments that {@link #begin} was given. */
  public @Nullable Solid next(Solid whole, Solid other, Search search) {
    return switch (whole.kind) {
      case Kind.MESH -> meshes.next(whole, other, search);
      case Kind.HEIGHT_FIELD -> fields.next(whole, other, search);
      case Kind.VOXELS -> blocks().next(whole, other, search);
      case Kind.COMPOUND -> nextOfCompound(whole, other, search);
      default -> {
        boolean first = !done;
        done = true;
        yield first ? whole : null;
      }
    };
  }

  private VoxelPieces blocks() {
    if (blocks == null) {
      blocks = new VoxelPieces(probe);
    }
    return blocks;
  }

  private @Nullable Solid nextOfCompound(Solid whole, Solid other, Search search) {
    var compound = (Compound) whole.shape();
    if (inner == null) {
      inner = new Pieces();
    }
    Pieces ofChild = inner;
    while (true) {
      Solid piece = childNumber < 0 ? null : ofChild.next(child, other, search);
      if (piece != null) {
        piece.part = childNumber;
        return piece;
      }
      int slot = probe.next(compound.tree(), other, search);
      if (slot == TreeWalk.DONE) {
        return null;
      }
      childNumber = compound.tree().tags()[slot];
      Compound.Child placed = compound.children().get(childNumber);
      child.setShape(placed.shape());
      child.basis.set(placed.rotation());
      child.basis.turnBy(whole.basis, spare);
      whole.place(
          placed.position().x(), placed.position().y(), placed.position().z(), child.position);
      ofChild.begin(child, other, search);
    }
  }
}
