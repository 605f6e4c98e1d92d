package fivefold.product;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.remote.RemoteWebDriver;

/** A real Chromium with the screen of a phone, which reaches nothing but files and loopback. */
public final class Browser implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private final ChromeDriverService service;
    private final RemoteWebDriver driver;

    /** It keeps its profile and its downloads in the folder. */
    public Browser(Path folder, String language) throws IOException {
        ChromeOptions options = new ChromeOptions()
                .setBinary(onPath("chromium"))
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-component-update",
                        "--no-proxy-server",
                        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                        "--accept-lang=" + language,
                        "--user-data-dir=" + folder.resolve("browser"))
                .setExperimentalOption("prefs", Map.of("download.default_directory", folder.toString()))
                .setExperimentalOption(
                        "mobileEmulation",
                        Map.of("deviceMetrics", Map.of("width", 375, "height", 667, "pixelRatio", 1, "touch", true)));
        if ("root".equals(System.getProperty("user.name"))) {
            options.addArguments("--no-sandbox");
        }
        // ChromeDriver's own constructor needs the manager that downloads browsers.
        service = new ChromeDriverService.Builder()
                .usingDriverExecutable(onPath("chromedriver"))
                .build();
        service.start();
        driver = new RemoteWebDriver(service.getUrl(), options, false);
    }

    public RemoteWebDriver driver() {
        return driver;
    }

    public void open(String link) {
        driver.get(link);
    }

    /** Waits until something that matches is seen. */
    public WebElement find(String selector) {
        return await(selector, element -> true);
    }

    public void tap(String selector) {
        await(selector, WebElement::isEnabled).click();
    }

    public void type(String selector, String text) {
        find(selector).clear();
        find(selector).sendKeys(text);
    }

    /** Waits until something that matches says so, and returns all that it says. */
    public String expect(String selector, String words) {
        return await(selector, element -> element.getText().contains(words)).getText();
    }

    public boolean scrollsSideways() {
        return Boolean.TRUE.equals(driver.executeScript("return document.documentElement.scrollWidth > 375"));
    }

    /** A script's errors, and what the page's policy has blocked. Requests that failed are not among them. */
    public List<String> errors() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .filter(message -> !message.contains("Failed to load resource"))
                .toList();
    }

    public void photograph(Path file) throws IOException {
        Files.write(file, driver.getScreenshotAs(OutputType.BYTES));
    }

    @Override
    public void close() {
        try {
            driver.quit();
        } finally {
            service.stop();
        }
    }

    private WebElement await(String selector, Predicate<WebElement> condition) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        do {
            try {
                for (WebElement element : driver.findElements(By.cssSelector(selector))) {
                    if (element.isDisplayed() && condition.test(element)) {
                        return element;
                    }
                }
            } catch (StaleElementReferenceException redrawn) {
                // The next round finds its successor.
            }
        } while (System.nanoTime() < deadline);
        throw new AssertionError(selector + " is not as expected. The page says:\n"
                + driver.findElement(By.tagName("body")).getText() + "\n" + errors());
    }

    private static File onPath(String program) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> new File(folder, program))
                .filter(File::canExecute)
                .findFirst()
                .orElseThrow();
    }
}
