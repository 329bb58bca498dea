package dev.graze.shapes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.World;
import dev.graze.WorldOptions;
import dev.graze.reference.FigureJudge;
import dev.graze.reference.Finding;
import dev.graze.testing.AnyWidth;
import dev.graze.testing.Draw;
import dev.graze.testing.Effort;
import dev.graze.testing.Meeting;
import dev.graze.testing.PairFamily.Couple;
import dev.graze.testing.ShapeKind;
import java.util.EnumSet;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Every kind of shape against every other. The engine's searches stop after a fixed number of
 * steps, and the concentric and thin pairs, which converge slowest, show that those are enough.
 */
class ShapeContractTest {
  private final Contract contract = new Contract();

  @AnyWidth
  @ParameterizedTest
  @EnumSource
  void everyPairOfKindsKeepsTheContract(Meeting meeting) {
    int count = 0;
    for (ShapeKind first : ShapeKind.ALL) {
      for (ShapeKind second : EnumSet.range(ShapeKind.SPHERE, first)) {
        boolean quick = ShapeKind.CONVEX.containsAll(List.of(first, second));
        for (int round = 0; round < Effort.rounds(quick ? 2 : 1); round++, count++) {
          String name = meeting + " " + first + " " + second + " " + round;
          Draw draw = new Draw(name.hashCode());
          Couple couple = meeting.couple(draw, first, second);
          contract.about(name + " " + couple).checkAll(draw, couple.a(), couple.b());
        }
      }
    }
    assertThat(contract.faults()).isEmpty();
    assertThat(contract.touching()).isGreaterThan(count / 3);
  }

  @ParameterizedTest
  @EnumSource(names = {"SPHERE", "BOX", "CAPSULE"})
  void theCapsuleKernelsKeepTheContract(ShapeKind other) {
    for (Meeting meeting : Meeting.values()) {
      for (int round = 0; round < Effort.rounds(10); round++) {
        String name = meeting + " " + other + " CAPSULE " + round;
        Draw draw = new Draw(name.hashCode());
        Couple couple = meeting.couple(draw, other, ShapeKind.CAPSULE);
        var judge = new FigureJudge(couple.a().figure(), couple.b().figure());
        contract.about(name + " " + couple).checkTicks(couple.a(), couple.b(), judge);
      }
    }
    assertThat(contract.faults()).isEmpty();
    assertThat(contract.touching()).isGreaterThan(30);
  }

  @Test
  void threadsChangeNoBit() {
    assertThat(crowd(2)).hasSizeGreaterThan(3_000).isEqualTo(crowd(1));
  }

  private static List<Finding> crowd(int threads) {
    try (var world = new World(WorldOptions.DEFAULT.withManifolds(true).withThreads(threads))) {
      Draw draw = new Draw(1);
      for (int i = 0; i < 3_000; i++) {
        Contract.add(world, draw.place(draw.oneOf(ShapeKind.ALL).draw(draw, 1), draw.inCube(8)));
      }
      return Finding.readAll(world.detect(), true);
    }
  }
}
