package dev.graze.meshfiles;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.javagl.jgltf.impl.v2.Accessor;
import de.javagl.jgltf.impl.v2.AccessorSparse;
import de.javagl.jgltf.impl.v2.AccessorSparseIndices;
import de.javagl.jgltf.impl.v2.AccessorSparseValues;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.model.AccessorByteData;
import de.javagl.jgltf.model.AccessorData;
import de.javagl.jgltf.model.AccessorFloatData;
import de.javagl.jgltf.model.AccessorIntData;
import de.javagl.jgltf.model.AccessorModel;
import de.javagl.jgltf.model.AccessorShortData;
import de.javagl.jgltf.model.GltfModels;
import de.javagl.jgltf.model.io.GltfReference;
import de.javagl.jgltf.model.io.v2.GltfAssetV2;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The numbers behind some of a glTF file's accessors. */
final class GltfData {
  /** For each accessor: its base, and then its sparse indices and values, if it has any. */
  private final Map<Integer, List<AccessorModel>> models = new HashMap<>();

  /** The library decodes every accessor that it is given, so it gets only the wanted ones. */
  GltfData(GlTF gltf, List<Integer> wanted, @Nullable ByteBuffer binary, Path file)
      throws IOException {
    var part = new GlTF();
    part.setAsset(gltf.getAsset());
    part.setBuffers(gltf.getBuffers());
    part.setBufferViews(gltf.getBufferViews());
    List<List<Accessor>> layers =
        wanted.stream().map(i -> layers(gltf.getAccessors().get(i))).toList();
    part.setAccessors(layers.stream().flatMap(List::stream).toList());
    var asset = new GltfAssetV2(part, binary);
    loadBuffers(asset, file);
    List<AccessorModel> decoded = GltfModels.create(asset).getAccessorModels();
    for (int i = 0, at = 0; i < wanted.size(); at += layers.get(i++).size()) {
      models.put(wanted.get(i), decoded.subList(at, at + layers.get(i).size()));
    }
  }

  /** Takes a sparse accessor apart, because the library would lose its offset and its stride. */
  private static List<Accessor> layers(Accessor base) {
    AccessorSparse sparse = base.getSparse();
    if (sparse == null) {
      return List.of(base);
    }
    base.setSparse(null);
    AccessorSparseIndices where = sparse.getIndices();
    Accessor indices = plain(where.getBufferView(), where.getByteOffset(), sparse.getCount());
    indices.setComponentType(where.getComponentType());
    indices.setType("SCALAR");
    AccessorSparseValues what = sparse.getValues();
    Accessor values = plain(what.getBufferView(), what.getByteOffset(), sparse.getCount());
    values.setComponentType(base.getComponentType());
    values.setType(base.getType());
    values.setNormalized(base.isNormalized());
    return List.of(base, indices, values);
  }

  private static Accessor plain(int bufferView, @Nullable Integer byteOffset, int count) {
    var accessor = new Accessor();
    accessor.setBufferView(bufferView);
    accessor.setByteOffset(byteOffset);
    accessor.setCount(count);
    return accessor;
  }

  /** The library's own loader would open any URL. */
  private static void loadBuffers(GltfAssetV2 asset, Path file) throws IOException {
    long total = 0;
    for (GltfReference reference : asset.getBufferReferences()) {
      Path path = file.resolveSibling(localPath(reference.getUri()));
      byte[] bytes = FileBytes.parse(path, same -> same);
      total += bytes.length;
      if (total > FileBytes.MAX_BYTES) {
        throw new IOException("its buffers have more than " + FileBytes.MAX_BYTES + " bytes");
      }
      reference.getTarget().accept(ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN));
    }
  }

  private static Path localPath(String uri) throws IOException {
    // In a path, unlike a form, a plus sign is itself.
    String name = URLDecoder.decode(uri.replace("+", "%2B"), UTF_8).replace('\\', '/');
    if (name.contains(":") || name.startsWith("/") || Path.of(name).normalize().startsWith("..")) {
      throw new IOException(
          "a buffer must be embedded, or a file in or below the same folder, but is at " + uri);
    }
    return Path.of(name);
  }

  /** Returns every component of an accessor, in order. */
  double[] numbers(int accessor) {
    List<AccessorModel> layers = Objects.requireNonNull(models.get(accessor));
    double[] numbers = decode(layers.getFirst());
    if (layers.size() > 1) {
      double[] indices = decode(layers.get(1));
      double[] values = decode(layers.get(2));
      int width = values.length / indices.length;
      for (int i = 0; i < indices.length; i++) {
        System.arraycopy(values, width * i, numbers, (int) (width * indices[i]), width);
      }
    }
    return numbers;
  }

  private static double[] decode(AccessorModel model) {
    AccessorData data = model.getAccessorData();
    var numbers = new double[data.getTotalNumComponents()];
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] =
          switch (data) {
            case AccessorByteData bytes -> scaled(bytes.getInt(i), bytes.isUnsigned(), model);
            case AccessorShortData shorts -> scaled(shorts.getInt(i), shorts.isUnsigned(), model);
            case AccessorIntData ints -> (double) ints.getLong(i);
            default -> ((AccessorFloatData) data).get(i);
          };
    }
    return numbers;
  }

  private static double scaled(int value, boolean isUnsigned, AccessorModel model) {
    int bits = Byte.SIZE * model.getComponentSizeInBytes() - (isUnsigned ? 0 : 1);
    return model.isNormalized() ? Math.max(value / ((1 << bits) - 1.0), -1) : value;
  }
}
