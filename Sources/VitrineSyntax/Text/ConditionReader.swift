import SwiftSyntax
import VitrineProject

/// Works out as much of each `#if` as can be known without the compiler.
struct ConditionReader {
    /// The modules that the app has stubs for, which it can therefore import.
    var stubs: Set<String> = []
    /// A library that asks for Darwin has other code for Linux, which needs no Objective-C.
    var isThirdParty: Bool = false

    func read(_ expression: ExprSyntax) -> Condition {
        if let sequence = expression.as(SequenceExprSyntax.self) {
            let alternatives = Array(sequence.elements).split { $0.trimmedDescription == "||" }
            return .any(alternatives.map { terms in .all(terms.filter { $0.trimmedDescription != "&&" }.map(read)) })
        }
        if let prefix = expression.as(PrefixOperatorExprSyntax.self), prefix.operator.text == "!" {
            return read(prefix.expression).negated
        }
        if let inner = expression.as(TupleExprSyntax.self)?.elements.first { return read(inner.expression) }
        if let literal = expression.as(BooleanLiteralExprSyntax.self) {
            return Condition(literal.literal.text == "true")
        }
        let value = expression.as(FunctionCallExprSyntax.self).flatMap(value(of:))
        return value.map(Condition.init) ?? Condition(undecided: expression.trimmedDescription)
    }

    /// The condition on which a clause is compiled: that its own holds, and that those of the earlier clauses do not.
    func reaching(_ clause: IfConfigClauseSyntax) -> Condition {
        let earlier = clause.parent?.as(IfConfigClauseListSyntax.self)?.prefix { $0.id != clause.id } ?? []
        let own = clause.condition.map { [read($0)] } ?? []
        return .all(earlier.compactMap(\.condition).map { read($0).negated } + own)
    }

    /// The declarations or statements of a list, with those of every `#if` clause that iOS might compile.
    func items(in list: some SyntaxProtocol) -> [Syntax] {
        list.children(viewMode: .sourceAccurate).flatMap { item -> [Syntax] in
            guard let node = item.children(viewMode: .sourceAccurate).first else { return [] }
            guard let clauses = node.as(IfConfigDeclSyntax.self)?.clauses else { return [node] }
            return Array(clauses).filter { reaching($0).value != false }.compactMap(\.elements).flatMap {
                items(in: $0)
            }
        }
    }

    /// Puts `code` within the conditions that `node` is within.
    func guarding(_ code: String, like node: some SyntaxProtocol) -> String {
        let condition = Condition.all(node.ancestors.compactMap { $0.as(IfConfigClauseSyntax.self) }.map(reaching))
        return condition.value == true ? code : "#if \(condition.text)\n\(code)\n#endif"
    }

    private func value(of call: FunctionCallExprSyntax) -> Bool? {
        switch (call.calledExpression.trimmedDescription, call.arguments.trimmedDescription) {
        case ("os", let system): system == "iOS"
        case ("targetEnvironment", "macCatalyst"): false
        case ("canImport", "Darwin") where isThirdParty: Self.choosesOnlyTypes(call)
        case ("canImport", let name): canImport(name)
        default: nil
        }
    }

    /// The types in a library's interface must be those that the code which calls it was written for.
    private static func choosesOnlyTypes(_ condition: some SyntaxProtocol) -> Bool {
        guard let clauses = condition.ancestors.lazy.compactMap({ $0.as(IfConfigClauseListSyntax.self) }).first else {
            return false
        }
        return clauses.compactMap(\.elements).flatMap { $0.children(viewMode: .sourceAccurate) }.allSatisfy {
            $0.children(viewMode: .sourceAccurate).first?.is(TypeAliasDeclSyntax.self) == true
        }
    }

    private func canImport(_ name: String) -> Bool? {
        if PlatformModules.comesWithUIKit(name) || PlatformModules.isSnapshotLibrary(name) || stubs.contains(name) {
            return true
        }
        return PlatformModules.availability(of: name) == .otherPlatform ? false : nil
    }
}
