# What a scan knows of Kotlin, beyond jvm.yaml. docs/CONTRIBUTING.md gives the format.
choices:
  - topic: streams of values
    imports: {Flow: [kotlinx.coroutines.flow], RxJava: [io.reactivex], LiveData: [androidx.lifecycle.LiveData, androidx.lifecycle.MutableLiveData]}
  - topic: dependency injection
    imports: {Dagger: [dagger], Koin: [org.koin], Kodein: [org.kodein]}
    interest: 0.5
  - topic: testing coroutines
    calls: {runTest: [kotlinx.coroutines.test.runTest], runBlocking: [kotlinx.coroutines.runBlocking]}
    tests: only

practices:
  - key: errors:chained
    noun: errors made from another
    interest: 0.75
    is_good_practice: true
    title: Pass the caught exception on as the cause
    when: Throwing a new exception inside `catch`
    do: Give the caught exception to the new one.
    dont: Pass only its message, or nothing of it.
    why: Without a cause, the first exception and its stack are lost.
    check:
      each: raise
      where: {handling: true}
      require: {chained: true}
      passes: 'try { load(); } catch (error: Exception) { throw Failure("not loaded", error); }'
      fails: 'try { load(); } catch (error: Exception) { throw Failure("not loaded"); }'
