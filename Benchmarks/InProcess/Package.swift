// swift-tools-version: 6.2
import PackageDescription

// Measures Vitrine as users meet it: as a dependency, in a debug build, under `swift test`.
let package = Package(
    name: "InProcess",
    dependencies: [.package(name: "Vitrine", path: "../..")],
    targets: [
        .testTarget(
            name: "Benchmarks", dependencies: [.product(name: "VitrineTesting", package: "Vitrine")], path: "Tests")
    ]
)
