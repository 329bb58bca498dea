package dev.graze.meshfiles;

import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.Mesh;
import de.javagl.jgltf.impl.v2.Node;
import de.javagl.jgltf.model.Optionals;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** Finds where a glTF file's default scene puts each mesh. */
final class GltfScene {
  record Placement(Mesh mesh, Matrix4dc transform) {}

  private record Visit(int node, Matrix4dc parent) {}

  private static final Matrix4dc IDENTITY = new Matrix4d();
  private static final String INSTANCING = "EXT_mesh_gpu_instancing";

  private GltfScene() {}

  static List<Placement> placements(GlTF gltf) throws IOException {
    if (Optionals.of(gltf.getNodes()).isEmpty()) {
      return Optionals.of(gltf.getMeshes()).stream().map(m -> new Placement(m, IDENTITY)).toList();
    }
    List<Placement> placements = new ArrayList<>();
    Queue<Visit> waiting = new ArrayDeque<>();
    roots(gltf).forEach(root -> waiting.add(new Visit(root, IDENTITY)));
    var seen = new BitSet();
    for (Visit visit = waiting.poll(); visit != null; visit = waiting.poll()) {
      Node node = GltfDocument.get(gltf.getNodes(), visit.node, "node");
      if (seen.get(visit.node)) {
        throw new IOException("node " + visit.node + " has two parents, or is its own ancestor");
      }
      seen.set(visit.node);
      if (Optionals.of(node.getExtensions()).containsKey(INSTANCING)) {
        throw GltfDocument.unsupported(INSTANCING);
      }
      Matrix4dc transform = visit.parent.mul(localTransform(node), new Matrix4d());
      if (node.getMesh() != null) {
        Mesh mesh = GltfDocument.get(gltf.getMeshes(), node.getMesh(), "mesh");
        // The format says that a skinned mesh ignores its node's transform.
        placements.add(new Placement(mesh, node.getSkin() == null ? transform : IDENTITY));
      }
      Optionals.of(node.getChildren()).forEach(child -> waiting.add(new Visit(child, transform)));
    }
    return placements;
  }

  private static List<Integer> roots(GlTF gltf) throws IOException {
    if (!Optionals.of(gltf.getScenes()).isEmpty()) {
      int scene = Optionals.of(gltf.getScene(), 0);
      return Optionals.of(GltfDocument.get(gltf.getScenes(), scene, "scene").getNodes());
    }
    var children = new HashSet<Integer>();
    gltf.getNodes().forEach(node -> children.addAll(Optionals.of(node.getChildren())));
    return IntStream.range(0, gltf.getNodes().size())
        .filter(node -> !children.contains(node))
        .boxed()
        .toList();
  }

  private static Matrix4dc localTransform(Node node) throws IOException {
    if (node.getMatrix() != null) {
      return new Matrix4d().set(numbers(node.getMatrix(), 16, "matrix"));
    }
    float[] move = Optionals.of(node.getTranslation(), node.defaultTranslation());
    float[] turn = numbers(Optionals.of(node.getRotation(), node.defaultRotation()), 4, "rotation");
    float[] scale = Optionals.of(node.getScale(), node.defaultScale());
    return new Matrix4d()
        .translationRotateScale(
            new Vector3d(numbers(move, 3, "translation")),
            new Quaterniond(turn[0], turn[1], turn[2], turn[3]).normalize(),
            new Vector3d(numbers(scale, 3, "scale")));
  }

  private static float[] numbers(float[] values, int count, String name) throws IOException {
    if (values.length != count) {
      throw new IOException("a node's " + name + " must have " + count + " numbers");
    }
    return values;
  }
}
