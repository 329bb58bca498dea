package dev.graze.viewer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.imageio.ImageIO;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.remote.RemoteWebDriver;
import org.openqa.selenium.remote.service.DriverCommandExecutor;

/** Headless Chromium, which draws WebGL in software. */
final class Browser implements AutoCloseable {
  private final RemoteWebDriver driver;

  /** Starts the browser, or skips the test if there is none and none is required. */
  Browser() {
    Optional<File> chromium = onPath("chromium", "chromium-browser", "google-chrome");
    Optional<File> chromedriver = onPath("chromedriver");
    if (chromium.isEmpty() || chromedriver.isEmpty()) {
      String cause = "chromium and chromedriver are not both on the PATH";
      assertThat(Boolean.getBoolean("graze.requireBrowser")).as(cause).isFalse();
      System.err.println("Skipped the viewer's browser test: " + cause);
      abort(cause);
    }
    var options =
        new ChromeOptions()
            .setBinary(chromium.orElseThrow())
            .addArguments(
                "--headless",
                "--window-size=1000,700",
                "--use-angle=swiftshader",
                "--enable-unsafe-swiftshader",
                "--disable-dev-shm-usage",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync");
    if ("root".equals(System.getProperty("user.name"))) {
      // Chromium refuses to start as root with its sandbox on.
      options.addArguments("--no-sandbox");
    }
    options.setCapability("goog:loggingPrefs", Map.of("browser", "SEVERE"));
    var service =
        new ChromeDriverService.Builder().usingDriverExecutable(chromedriver.orElseThrow()).build();
    driver = new RemoteWebDriver(new DriverCommandExecutor(service), options);
    driver.manage().timeouts().implicitlyWait(Duration.ofMinutes(1));
  }

  private static Optional<File> onPath(String... names) {
    return Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
        .flatMap(folder -> Arrays.stream(names).map(name -> Path.of(folder, name)))
        .filter(Files::isExecutable)
        .map(Path::toFile)
        .findFirst();
  }

  void open(Path page) {
    driver.get(page.toUri().toString());
    assertThat(find("body:not([data-state=loading])").getDomAttribute("data-state"))
        .as(() -> text("#message"))
        .isEqualTo("ready");
  }

  WebElement find(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  String text(String selector) {
    return find(selector).getText();
  }

  Object evaluate(String expression) {
    return driver.executeScript("return " + expression);
  }

  /** Clicks so many pixels to the right of the view's centre and below it. */
  void click(int right, int down) {
    mouseAt(right, down).click().perform();
  }

  void drag(int right, int down) {
    mouseAt(0, 0).clickAndHold().moveByOffset(right, down).release().perform();
  }

  private Actions mouseAt(int right, int down) {
    return new Actions(driver, Duration.ZERO).moveToElement(find("#view"), right, down);
  }

  void press(CharSequence key) {
    new Actions(driver).sendKeys(key).perform();
  }

  /** Returns the colours of the middle of the view, which no panel covers, row by row. */
  int[] pixels() throws IOException {
    driver.executeAsyncScript("requestAnimationFrame(arguments[0])");
    BufferedImage image =
        ImageIO.read(new ByteArrayInputStream(driver.getScreenshotAs(OutputType.BYTES)));
    int width = image.getWidth();
    int height = image.getHeight();
    return image.getRGB(width / 3, height / 5, width / 3, 3 * height / 5, null, 0, width / 3);
  }

  /** Returns the errors since the last call, among them any request that the page tried. */
  List<String> errors() {
    return driver.manage().logs().get("browser").getAll().stream().map(String::valueOf).toList();
  }

  @Override
  public void close() {
    driver.quit();
  }
}
