# What a scan knows of both Java and Kotlin. docs/CONTRIBUTING.md gives the format.
choices:
  - topic: tests
    imports: {JUnit 5: [org.junit.jupiter.api.Test], JUnit 4: [org.junit.Test], TestNG: [org.testng.annotations.Test], kotlin.test: [kotlin.test.Test]}
    tests: only
  - topic: assertions
    imports:
      AssertJ: [org.assertj.core.api]
      Truth: [com.google.common.truth]
      Hamcrest: [org.hamcrest]
      assertk: [assertk]
      Kotest: [io.kotest.matchers]
      assertEquals: [org.junit.Assert.assertEquals, org.junit.jupiter.api.Assertions.assertEquals, kotlin.test.assertEquals]
    tests: only
    interest: 0.75
  - topic: mocks
    imports: {Mockito: [org.mockito], MockK: [io.mockk], EasyMock: [org.easymock]}
    tests: only
    interest: 0.5
  - topic: logging
    imports: {SLF4J: [org.slf4j], Log4j: [org.apache.logging.log4j], java.util.logging: [java.util.logging], Commons Logging: [org.apache.commons.logging], Timber: [timber.log], android.util.Log: [android.util.Log]}
    tests: skip
  - topic: JSON
    imports: {Jackson: [com.fasterxml.jackson], Gson: [com.google.gson], Moshi: [com.squareup.moshi], kotlinx.serialization: [kotlinx.serialization], org.json: [org.json]}
    interest: 0.6
  - topic: dates
    imports: {java.time: [java.time], java.util.Date: [java.util.Date, java.util.Calendar], Joda-Time: [org.joda.time], kotlinx-datetime: [kotlinx.datetime]}
    usual: [java.util.Date]
    interest: 0.5
  - topic: nullability annotations
    imports: {JSpecify: [org.jspecify.annotations], javax.annotation: [javax.annotation.Nullable, javax.annotation.Nonnull], JetBrains: [org.jetbrains.annotations], AndroidX: [androidx.annotation.Nullable, androidx.annotation.NonNull], Checker Framework: [org.checkerframework]}
  - topic: enterprise APIs
    imports: {jakarta: [jakarta], javax: [javax.persistence, javax.servlet, javax.validation, javax.inject, javax.ws]}
    interest: 0.8
  - topic: diagnostics
    calls:
      a logger: [logger.info, "logger.*", "log.*", "LOG.*", "LOGGER.*"]
      println: [System.out.println, System.err.println, "*.printStackTrace"]
    usual: [println]
    tests: skip
    interest: 0.55
    why: What is logged can be filtered and sent elsewhere.

practices:
  - key: imports:wildcards
    noun: imports
    interest: 0.35
    title: Name what you import, with no wildcard
    when: Importing from another package
    do: Import each name.
    dont: Import `*`.
    why: A reader can then tell where each name comes from.
    check:
      each: import
      require: {form: member}
      passes: import java.util.List;
      fails: import java.util.*;

raw:
  - words: [json, mapper]
    calls: [com.fasterxml.jackson.databind.ObjectMapper, com.google.gson.Gson]
  - words: [now, clock, time]
    calls: [System.currentTimeMillis, java.time.Instant.now]
  - words: [log, logger]
    calls: [org.slf4j.LoggerFactory.getLogger, "android.util.Log.*"]

plain_errors: [RuntimeException, Exception]
