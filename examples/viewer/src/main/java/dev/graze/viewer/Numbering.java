package dev.graze.viewer;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Numbers different values from 0, in the order in which they come. */
final class Numbering<T> {
  private final Map<T, Integer> numbers = new LinkedHashMap<>();

  int of(T value) {
    Integer earlier = numbers.putIfAbsent(value, numbers.size());
    return earlier == null ? numbers.size() - 1 : earlier;
  }

  int size() {
    return numbers.size();
  }

  List<T> values() {
    return List.copyOf(numbers.keySet());
  }
}
